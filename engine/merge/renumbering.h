#pragma once

#include "engine/merge/records.h"

namespace orb::merge {

/// New IDs for what THEIRS has added under an ID that OURS has given to something else; and OURS' IDs for
/// what both have added and only one can have, such as the line for a new member of a prefab.
/// What both have under one ID, kind and Name is one Element, as after a squash or a cherry-pick.
Renumbering renumberingFor(const Records& base, const Records& ours, const Records& theirs);

/// Worlds name a prefab's Elements by their IDs, and a merge of the prefab cannot reach them. So OURS'
/// Element gives up a contested ID too: an override of either then shows as a problem, and never lands on the
/// other.
Renumbering vacatingFor(const Records& base, const Records& ours, const Records& theirs,
                        const Renumbering& ofTheirs);

} // namespace orb::merge
