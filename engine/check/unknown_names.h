#pragma once

#include "engine/check/report.h"

namespace orb {

/// Warns of each attribute and element in `markup`, and names the nearest that the format knows.
void reportUnknownNames(const Report& report, std::string_view typeName, const Markup& markup,
                        std::span<const std::string_view> attributes);

template <class Record>
void reportUnknownNames(const Report& report, std::string_view typeName, const Record& record) {
    if (record.markup.attributes.empty() && record.markup.nodes.empty()) {
        return;
    }
    std::vector<std::string_view> attributes;
    std::ranges::transform(tableOf(record), std::back_inserter(attributes), &PropertyInfo::name);
    reportUnknownNames(report, typeName, record.markup, attributes);
}

} // namespace orb
