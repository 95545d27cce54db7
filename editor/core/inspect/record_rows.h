#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// If `changed` has passed the other end of its range, moves that end too, so either can be typed first.
template <class Record>
void keepBoundsInOrder(Record& record, const Property<Record>& changed) {
    for (const Property<Record>& other : tableOf(record)) {
        if (changed.bound != Bound::None && other.bound != Bound::None && other.bound != changed.bound) {
            const double end = std::get<double>(changed.get(record));
            const double otherEnd = std::get<double>(other.get(record));
            other.set(record,
                      changed.bound == Bound::Lower ? std::max(otherEnd, end) : std::min(otherEnd, end));
        }
    }
}

/// Returns the rows for one record of the world's settings. `find` locates the record in a Transaction.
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
            keepBoundsInOrder(own, property);
        };
    }
    return rows;
}

} // namespace orb
