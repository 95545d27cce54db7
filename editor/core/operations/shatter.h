#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Cuts a Body into about `count` Pieces that look like it, and fills in its Fracture. They take the
/// place of any that it had. Each call cuts differently.
void shatter(Transaction& edit, Id body, int count);

} // namespace orb
