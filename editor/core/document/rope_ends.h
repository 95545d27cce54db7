#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// An end that is tied to the StaticBody lies on one of its Shapes. If `swaps` moved or reshaped that Shape
/// of the world `before`, this takes the end's hinge along, unless the edit has put that somewhere itself.
void carryRopeEnds(Transaction& edit, const World& before, const std::vector<Swap>& swaps);

} // namespace orb
