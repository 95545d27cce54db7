#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Cuts a Body into about `count` Pieces that look like it, and fills in its Fracture. The new Pieces replace
/// any earlier ones. Each call cuts differently.
void shatter(Transaction& edit, Id body, int count);

/// Cuts a Body's Pieces anew after its Shapes or Sprites have changed. Does nothing if the user has
/// customised a Piece, or if `body` is not a shattered Body.
void shatterAgain(Transaction& edit, Id body);

} // namespace orb
