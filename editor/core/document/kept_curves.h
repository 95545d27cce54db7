#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Cutting and joining work on points. This gives the Shapes that they leave the curves which they still
/// follow: those of the Shapes that `swaps` changed or removed in the world `before`, and `drawn`, in world
/// coordinates.
void restoreCurves(Transaction& edit, const World& before, const std::vector<Swap>& swaps,
                   const std::vector<Spline>& drawn);

} // namespace orb
