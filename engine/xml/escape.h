#pragma once

#include "engine/model/values/markup.h"
#include "engine/model/values/value_text.h"

#include <string>
#include <string_view>

namespace orb {

/// Appends ` name="value"`, so that any XML reader gets the same value back.
void appendAttribute(std::string& xml, std::string_view name, std::string_view value);

/// Appends those of a record's properties that are always written or are not at their default.
template <class Record>
void appendAttributes(std::string& xml, const Record& record) {
    for (const Property<Record>& property : tableOf(record)) {
        if (const Value value = property.get(record);
            property.saving == Saving::Always || value != property.defaultValue) {
            appendAttribute(xml, property.name, formatValue(property, value));
        }
    }
}

/// Appends the text of an element.
void appendText(std::string& xml, std::string_view text);

/// Appends each line, indented by `depth` levels.
void appendLines(std::string& xml, std::size_t depth, const std::vector<std::string>& lines);

/// Appends an element, with the comments and the unknown children of `markup`. `depth` is one higher while
/// `writeChildren` runs.
template <class WriteAttributes, class WriteChildren>
void appendRecord(std::string& xml, std::size_t& depth, std::string_view tag, const Markup& markup,
                  const WriteAttributes& writeAttributes, const WriteChildren& writeChildren) {
    appendLines(xml, depth, markup.commentsBefore);
    xml.append(2 * depth, ' ').append("<").append(tag);
    writeAttributes();
    xml += ">\n";
    const std::size_t contentStart = xml.size();
    ++depth;
    writeChildren();
    for (const ForeignNode& node : markup.nodes) {
        appendLines(xml, depth, node.commentsBefore);
        appendLines(xml, depth, node.lines);
    }
    appendLines(xml, depth, markup.commentsAtEnd);
    --depth;
    if (xml.size() == contentStart) {
        xml.insert(contentStart - 2, "/");
    } else {
        xml.append(2 * depth, ' ').append("</").append(tag).append(">\n");
    }
}

} // namespace orb
