#include "engine/pack/flat_document.h"

#include "engine/model/values/value_text.h"
#include "engine/xml/escape.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace orb {

namespace {

class XmlDocument : public FlatDocument {
public:
    XmlDocument() { text_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"; }

    void open(std::string_view tag) override {
        if (!openNodes_.empty() && !std::exchange(openNodes_.back().hasChildren, true)) {
            text_ += ">\n";
        }
        text_.append(2 * openNodes_.size(), ' ').append("<").append(tag);
        openNodes_.push_back({tag});
    }

    void set(const PropertyInfo& property, const Value& value) override {
        appendAttribute(text_, property.name, formatValue(property, value));
    }

    void setText(std::string_view text) override {
        text_ += '>';
        appendText(text_, text);
        openNodes_.back().hasText = true;
    }

    void close() override {
        const OpenNode node = openNodes_.back();
        openNodes_.pop_back();
        text_.append(node.hasChildren ? 2 * openNodes_.size() : 0, ' ');
        text_ += node.hasChildren || node.hasText ? fmt::format("</{}>\n", node.tag) : "/>\n";
    }
};

/// Each node is an object with its "tag", its attributes, and its "text" or its "children".
class JsonDocument : public FlatDocument {
public:
    void open(std::string_view tag) override {
        if (!openNodes_.empty()) {
            text_ += std::exchange(openNodes_.back().hasChildren, true) ? ",\n" : ", \"children\": [\n";
        }
        text_.append(2 * openNodes_.size(), ' ').append("{\"tag\": ").append(stringOf(tag));
        openNodes_.push_back({tag});
    }

    void set(const PropertyInfo& property, const Value& value) override {
        text_.append(", ").append(stringOf(property.name)).append(": ").append(jsonOf(property, value));
    }

    void setText(std::string_view text) override { text_.append(", \"text\": ").append(stringOf(text)); }

    void close() override {
        const bool hasChildren = openNodes_.back().hasChildren;
        openNodes_.pop_back();
        text_ += hasChildren ? "\n" + std::string(2 * openNodes_.size(), ' ') + "]}" : "}";
        text_ += openNodes_.empty() ? "\n" : "";
    }

private:
    static std::string stringOf(std::string_view text) {
        return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    /// JSON has no number for infinity, so that stays a word.
    static std::string numberOf(const std::string& spelling) {
        return spelling.ends_with("Infinity") ? stringOf(spelling) : spelling;
    }

    template <class Items, class Spell>
    static std::string arrayOf(Items&& items, const Spell& spell) {
        std::string array;
        for (const auto& item : items) {
            array += (array.empty() ? "" : ",") + spell(item);
        }
        return '[' + array + ']';
    }

    static std::string jsonOf(const PropertyInfo& property, const Value& value) {
        if (const auto* points = std::get_if<Points>(&value)) {
            return arrayOf(*points, [](Vec2 point) {
                return fmt::format("[{},{}]", formatNumber(point.x), formatNumber(point.y));
            });
        }
        if (const auto* layers = std::get_if<LayerSet>(&value)) {
            return arrayOf(std::views::iota(1, 33) | std::views::filter([&](int layer) {
                               return layers->meets(LayerSet::of(layer));
                           }),
                           [](int layer) { return std::to_string(layer); });
        }
        std::string spelling = formatValue(property, value);
        switch (property.kind) {
        case ValueKind::Bool:
        case ValueKind::Integer:
        case ValueKind::Number:
        case ValueKind::Reference:
            return numberOf(spelling);
        case ValueKind::Vector:
        case ValueKind::Color:
        case ValueKind::Box:
        case ValueKind::Region:
        case ValueKind::NumberList: {
            std::istringstream words(spelling);
            return arrayOf(std::views::istream<std::string>(words), numberOf);
        }
        default:
            return stringOf(spelling);
        }
    }
};

} // namespace

std::unique_ptr<FlatDocument> FlatDocument::make(FlatFormat format) {
    if (format == FlatFormat::Xml) {
        return std::make_unique<XmlDocument>();
    }
    return std::make_unique<JsonDocument>();
}

void FlatDocument::set(std::string_view name, const Value& value) {
    using enum ValueKind;
    constexpr std::array<ValueKind, std::variant_size_v<Value>> kinds{
        Text, Bool, Integer, Number, Vector, Color, Box, Region, Text, PointList, Layers, Reference};
    set({.name = name, .kind = kinds[value.index()]}, value);
}

void FlatDocument::setNumbers(std::string_view name, std::span<const double> numbers) {
    set({.name = name, .kind = ValueKind::NumberList}, formatNumberList(numbers));
}

void DerivedNode::writeTo(FlatDocument& document) const {
    document.open(tag);
    for (const auto& [name, value] : values) {
        document.set(name, value);
    }
    document.close();
}

Points tidied(Points points, double stepsPerUnit) {
    for (Vec2& point : points) {
        point = Vec2{std::round(point.x * stepsPerUnit), std::round(point.y * stepsPerUnit)} / stepsPerUnit;
    }
    return points;
}

} // namespace orb
