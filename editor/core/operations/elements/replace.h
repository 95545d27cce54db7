#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Replaces the edited world with `wanted`. No rule is checked, so `wanted` must be a valid world.
void replaceWorld(Transaction& edit, const World& wanted);

} // namespace orb
