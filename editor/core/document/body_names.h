#pragma once

#include "editor/core/document/edit.h"
#include "engine/base/result.h"

namespace orb {

/// Updates the physics block for the Bodies that `swaps` rename. `world` must already include the swaps.
/// Fails if a Name in the block would become ambiguous.
Result<> followRenames(World& world, const std::vector<Swap>& swaps);

} // namespace orb
