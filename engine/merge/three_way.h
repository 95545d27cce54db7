#pragma once

#include "engine/merge/records.h"

namespace orb::merge {

/// Merges field by field. Where both sides changed a field, OURS wins; an edit or a new reference beats a
/// deletion. Each such case adds a line to `conflicts`.
Records mergeRecords(const Records& base, const Records& ours, const Records& theirs,
                     std::vector<std::string>& conflicts);

} // namespace orb::merge
