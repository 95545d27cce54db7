#pragma once

#include "engine/merge/records.h"

namespace orb::merge {

/// A field that the two sides have changed in different ways.
struct FieldConflict {
    std::string field;
    std::string message;
    std::optional<std::string> longValue; ///< Theirs, if a message has no room for it.
};

struct MergedRecord {
    Record record;
    std::vector<FieldConflict> conflicts;
};

/// Merges the fields of a record that both sides have. `old` is null if both have added it. Scripts and other
/// text merge by line, and Points by vertex. In a conflict OURS wins, and a script keeps their lines as
/// comments.
MergedRecord mergeFields(const Record* old, const Record& ours, const Record& theirs);

/// Whether its fields only make sense together, so that two new ones must not be blended.
bool isIndivisible(const Record& record);

} // namespace orb::merge
