#pragma once

#include "editor/core/document/transaction.h"

/// Lining things up, and repeating them. A Group or an Instance counts as one thing.
namespace orb {

enum class Side { Left, Centre, Right, Top, Middle, Bottom };

void align(Transaction& edit, const Ids& roots, Side side);
/// Spaces `roots` with equal gaps, horizontally if `across`. The two outermost stay in place.
void distribute(Transaction& edit, const Ids& roots, bool across);

// In the repeat functions, `count` includes the original. Each returns the original and the copies.
inline constexpr int mostRepeats = 1000;

/// Each copy lies `step` from the previous copy, and is turned `turn` degrees further.
Ids repeatInRow(Transaction& edit, const Ids& roots, int count, Vec2 step, double turn);
Ids repeatInRing(Transaction& edit, const Ids& roots, int count, Vec2 centre, bool turns);
/// The gear of the Body that `roots` are parts of, or else a point below them.
Vec2 usualRingCentre(const World& world, const Ids& roots);
/// The path is the largest static Shape in `roots`. The other roots move to the start of the path, and their
/// copies are spread along it.
Ids repeatAlongPath(Transaction& edit, const Ids& roots, int count, bool turns);

} // namespace orb
