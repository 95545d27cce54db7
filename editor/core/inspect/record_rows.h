#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Has the other limit give way, so that either can be typed first.
template <class Limited>
void keepLimitsInOrder(Limited& limited, std::string_view changed) {
    if (changed == "Lower") {
        limited.upper = std::max(limited.upper, limited.lower);
    } else if (changed == "Upper") {
        limited.lower = std::min(limited.lower, limited.upper);
    }
}

/// The rows of a part of the settings. `find` gives the record within an edit.
template <class Record, class Find>
std::vector<Row> recordRows(std::string_view scope, const Record& record, const Find& find) {
    std::vector<Row> rows;
    for (const Property<Record>& property : tableOf(record)) {
        if (property.topic == Topic::Hidden) {
            continue;
        }
        rows.push_back(makeRow(scope, property, property.get(record)));
        rows.back().revise = [&property, find](Transaction& edit, const Revision& revision) {
            Record& own = find(edit);
            property.set(own, checked(property, revision(property.get(own))));
            if constexpr (std::is_same_v<Record, Constraint>) {
                keepLimitsInOrder(own, property.name);
            }
        };
    }
    return rows;
}

} // namespace orb
