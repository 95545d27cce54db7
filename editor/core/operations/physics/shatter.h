#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Cuts a Body into about `count` Pieces that look like it, and fills in its Fracture. They take the
/// place of any that it had. Each call cuts differently.
void shatter(Transaction& edit, Id body, int count);

/// After a Body's Shapes or Sprites have changed. It leaves alone Pieces that have been given anything of
/// their own, and any Element that is no Body.
void shatterAgain(Transaction& edit, Id body);

} // namespace orb
