#pragma once

#include "engine/model/values/property.h"

#include <memory>

namespace orb {

enum class FlatFormat { Xml, Json };

/// The text of a flat file, written from its start to its end. A node gets its attributes first, and then
/// text or children.
class FlatDocument {
public:
    static std::unique_ptr<FlatDocument> make(FlatFormat format);
    virtual ~FlatDocument() = default;

    /// `tag` must last until the node is closed.
    virtual void open(std::string_view tag) = 0;
    virtual void set(const PropertyInfo& property, const Value& value) = 0;
    virtual void setText(std::string_view text) = 0;
    virtual void close() = 0;

    /// Sets an attribute that has no row in a table. It is spelled by the type of its value.
    void set(std::string_view name, const Value& value);
    void setNumbers(std::string_view name, std::span<const double> numbers);

    std::string take() { return std::move(text_); }

protected:
    struct OpenNode {
        std::string_view tag;
        bool hasChildren = false;
        bool hasText = false;
    };

    std::string text_;
    std::vector<OpenNode> openNodes_;
};

/// A node whose values the export works out, such as a FixtureDef. They are in pixels and degrees, with Y
/// down.
struct DerivedNode {
    std::string_view tag;
    std::vector<std::pair<std::string_view, Value>> values;

    void add(std::initializer_list<std::pair<std::string_view, Value>> more) {
        values.insert(values.end(), more);
    }

    void writeTo(FlatDocument& document) const;
};

/// Rounds away the digits that would only make a file long.
Points tidied(Points points, double stepsPerUnit = 1e4);

} // namespace orb
