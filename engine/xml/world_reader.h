#pragma once

#include "engine/model/problem.h"

namespace orb {

/// A whole world, or every reason why there is none.
struct Reading {
    std::optional<World> world;
    Problems problems;

    /// What could be read of a world that does not open. It is only good for finding more problems.
    std::optional<World> salvage;
};

/// Takes the bytes of a world file in any ordinary spelling, and supplies what they leave out.
Reading readWorld(std::string bytes);

} // namespace orb
