#pragma once

#include "engine/model/world/world.h"

namespace orb {

/// Bodies with nothing under them on their own Layer, but ground on another.
struct MissingGround {
    Id firstBody = Id::None;
    std::size_t bodies = 0;
    Id groundSpace = Id::None;
};

/// Returns at most one result for each Layer.
std::vector<MissingGround> findMissingGround(const World& world);

} // namespace orb
