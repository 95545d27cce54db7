#pragma once

#include "engine/merge/records.h"

namespace orb::merge {

/// New IDs for what THEIRS has added under an ID that OURS has given to something else; and OURS' IDs for
/// what both have added and only one can have, such as the line for a new member of a prefab.
Renumbering renumberingFor(const Records& base, const Records& ours, const Records& theirs);

} // namespace orb::merge
