#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Cuts each of the Shapes that a line goes right through. The parts of a Body's only Shape get a Body each.
/// Returns the resulting items.
Ids cutShapes(Transaction& edit, const Ids& shapes, Vec2 from, Vec2 to);

} // namespace orb
