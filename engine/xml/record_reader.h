#pragma once

#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/xml/source.h"

#include <bitset>
#include <functional>

namespace orb {

/// Reads XML elements into records by their tables, keeps what the tables do not know, and notes
/// each problem with its place.
class RecordReader {
public:
    static constexpr std::size_t mostRows = 64;

    /// Which rows of its table a record's XML gave.
    using Given = std::bitset<mostRows>;

    /// Reads a child that has a known tag, and gives it the comments that stood before it.
    /// Returns false if the parent cannot hold it.
    using ChildReader =
        std::function<bool(pugi::xml_node child, std::string_view tag, std::vector<std::string>& comments)>;

    /// `tags` are all that the format knows, in their proper spelling.
    RecordReader(const XmlSource& source, std::span<const std::string_view> tags, Problems& problems,
                 std::string_view rootTag)
        : source_(source), tags_(tags), problems_(problems), path_{{rootTag, 1}} {}

    template <class Record>
    Given readAttributes(pugi::xml_node node, Record& record);

    /// Returns the index in `choices` of the node's Type, or 0 if the Type is unknown. `readAttributes`
    /// reports an unknown Type.
    static int typeOf(pugi::xml_node node, std::span<const std::string_view> choices);

    /// Passes each child with a known tag to `readChild`. Other children go into `markup`.
    void readChildren(pugi::xml_node parent, Markup& markup, const ChildReader& readChild = {});

    /// Reports an error at the element that is being read.
    void error(int line, std::string message, std::string_view attribute = {});

    /// Reports an error and stops reading children, so that a file past a limit costs no more than a file at
    /// the limit.
    void giveUp(int line, std::string message);

    bool hasGivenUp() const { return hasGivenUp_; }

    int lineOf(pugi::xml_node node) const { return source_.lineOf(node); }

    /// The depth of the element that is being read. The root's depth is 1.
    int depth() const { return static_cast<int>(path_.size()); }

    /// Keeps a node as it is. `complaint` says why, if the format knows its tag.
    void keepForeign(pugi::xml_node node, Markup& markup, std::vector<std::string>& comments,
                     std::string complaint = {});

private:
    /// Whether a known tag means anything in the element that is being read. Elsewhere it is the user's own.
    bool isMeantHere(std::string_view tag) const;

    const XmlSource& source_;
    std::span<const std::string_view> tags_;
    Problems& problems_;
    std::vector<std::pair<std::string_view, std::size_t>> path_;
    bool hasGivenUp_ = false;
};

template <class Record>
RecordReader::Given RecordReader::readAttributes(pugi::xml_node node, Record& record) {
    const Table<Record>& table = tableOf(record);
    record.markup.line = lineOf(node);
    std::array<pugi::xml_attribute_struct*, mostRows> attributes{};
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const std::string_view name = attribute.name();
        const auto row = std::ranges::find_if(table, [&](const PropertyInfo& known) {
            return known.name.size() == name.size() && equalsIgnoringCase(known.name, name);
        });
        if (row == table.end()) {
            record.markup.attributes.push_back({attribute.name(), attribute.value()});
        } else if (std::exchange(attributes.at(row - table.begin()), attribute.internal_object()) !=
                   nullptr) {
            error(source_.lineOf(attribute), "it is given twice", row->name);
        }
    }
    // Values are set in the table's order, since a Size scales the Points before it.
    Given given;
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (attributes[i] == nullptr) {
            continue;
        }
        const pugi::xml_attribute attribute(attributes[i]);
        if (const Result<Value> value = parseValue(table[i], attribute.value())) {
            table[i].set(record, *value);
        } else {
            error(source_.lineOf(attribute), value.error(), table[i].name);
        }
        given.set(i);
    }
    return given;
}

} // namespace orb
