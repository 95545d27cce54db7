#pragma once

#include "editor/core/document/edit.h"
#include "engine/base/result.h"

namespace orb {

/// Has the physics block follow the Bodies that `swaps`, which the world already shows, have renamed.
/// It fails if the block could then no longer tell which Body it means.
Result<> followRenames(World& world, const std::vector<Swap>& swaps);

} // namespace orb
