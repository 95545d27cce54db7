#pragma once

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

} // namespace orb
