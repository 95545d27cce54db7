#pragma once

#include "engine/check/report.h"

namespace orb {

/// Warns of each attribute and element in `markup`, and names the nearest that the format knows.
void reportUnknownNames(const Report& report, std::string_view typeName, const Markup& markup,
                        const std::function<std::string_view(std::string_view)>& nearestAttribute);

template <class Record>
void reportUnknownNames(const Report& report, std::string_view typeName, const Record& record) {
    if (record.markup.attributes.empty() && record.markup.nodes.empty()) {
        return;
    }
    reportUnknownNames(report, typeName, record.markup,
                       [&](std::string_view name) { return nearestProperty(name, tableOf(record)); });
}

} // namespace orb
