#pragma once

#include "editor/core/document/transaction.h"

/// Reshapes ground with a brush.
namespace orb {

enum class BrushMode { Push, Smooth };

/// One drag of a round brush, whose effect fades to nothing at its rim.
struct BrushStroke {
    BrushMode mode = BrushMode::Push;
    double radius = 1;
    Points trail; ///< In world coordinates. Push moves what was under the first point toward the last.
};

/// Brushes the Polygons and Chains among `shapes`. Outlines get smooth vertices where they have too few to
/// bend.
void brushOutlines(Transaction& edit, const Ids& shapes, const BrushStroke& stroke);

} // namespace orb
