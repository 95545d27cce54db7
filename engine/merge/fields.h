#pragma once

#include "engine/merge/records.h"

namespace orb::merge {

/// A field that the two sides have changed in different ways.
struct FieldConflict {
    std::string field;
    std::string message;
    std::optional<std::string> longValue; ///< Their value, if it is too long for `message`.
};

struct MergedRecord {
    Record record;
    std::vector<FieldConflict> conflicts;
};

/// Merges the fields of a record that both sides have. `old` is null if both have added it. Scripts and other
/// text merge by line, and Points by vertex. In a conflict OURS wins, and a script keeps their lines as
/// comments.
MergedRecord mergeFields(const Record* old, const Record& ours, const Record& theirs);

/// Whether the record's fields only make sense together, so that two added versions must not be blended.
bool isIndivisible(const Record& record);

} // namespace orb::merge
