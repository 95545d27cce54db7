#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/world/tweak.h"

/// Bringing what happened in a run into the document.
namespace orb {

/// Puts the Bodies where another world has them, at rest. Their Joints keep their lengths and their rest
/// angles.
void takePoses(Transaction& edit, const World& source, const Ids& bodies);

/// Those whose targets are gone are passed over.
void applyTweaks(Transaction& edit, const std::vector<Tweak>& tweaks);

} // namespace orb
