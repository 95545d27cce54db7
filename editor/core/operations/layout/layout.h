#pragma once

#include "editor/core/document/transaction.h"

/// Lining things up, and repeating them. A Group or an Instance counts as one thing.
namespace orb {

enum class Side { Left, Centre, Right, Top, Middle, Bottom };

void align(Transaction& edit, const Ids& roots, Side side);
/// Makes the gaps equal, between the two that are outermost.
void distribute(Transaction& edit, const Ids& roots, bool across);

// `count` takes in the original. Each returns that and the copies.
inline constexpr int mostRepeats = 1000;

/// Each copy lies `step` from the one before, and is turned `turn` degrees further.
Ids repeatInRow(Transaction& edit, const Ids& roots, int count, Vec2 step, double turn);
/// The original is at the top of the ring.
Ids repeatInRing(Transaction& edit, const Ids& roots, int count, double radius, bool turns);
/// The path is the largest static Shape among them. The rest go to its start, and their copies along it.
Ids repeatAlongPath(Transaction& edit, const Ids& roots, int count, bool turns);

} // namespace orb
