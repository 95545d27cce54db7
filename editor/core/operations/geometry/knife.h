#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Cuts each of `shapes` that the line passes right through. If a cut Shape was its Body's only Shape, each
/// part gets a Body of its own. Returns the resulting items.
Ids cutShapes(Transaction& edit, const Ids& shapes, Vec2 from, Vec2 to);

} // namespace orb
