#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/world/tweak.h"

/// Bringing what happened in a run into the document.
namespace orb {

/// Gives `bodies` the poses that they have in `source`, at rest. Joints keep their lengths and rest angles.
void takePoses(Transaction& edit, const World& source, const Ids& bodies);

/// Applies `tweaks`, skipping any whose target no longer exists.
void applyTweaks(Transaction& edit, const std::vector<Tweak>& tweaks);

} // namespace orb
