#pragma once

#include "engine/merge/records.h"

namespace orb::merge {

/// Chooses new IDs for THEIRS. An added Element whose ID OURS uses for something else gets a fresh ID. A
/// record that both sides added but that can exist only once, such as the Member for a new Element of a
/// prefab, gets OURS' ID. Equal ID, kind and Name mean one Element, as after a squash or a cherry-pick.
Renumbering renumberingFor(const Records& base, const Records& ours, const Records& theirs);

/// Chooses new IDs for OURS in a prefab. Worlds name a prefab's Elements by ID, and the merge cannot update
/// those worlds. So both sides give up a contested ID: an old override then shows as a problem, and never
/// lands on the wrong Element.
Renumbering renumberingForOurs(const Records& base, const Records& ours, const Records& theirs,
                               const Renumbering& ofTheirs);

} // namespace orb::merge
