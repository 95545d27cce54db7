#pragma once

#include "engine/model/world/world.h"

namespace orb {

/// Something that is allowed, but will not play as a designer would expect.
struct Pitfall {
    Id element;
    std::string message;
};

/// Finds the pitfalls of one Layer: a chain that is too light for its load, Bodies that start deep in one
/// another or too far out, and Shapes that can collide with nothing.
std::vector<Pitfall> findPitfalls(const World& world, Id space);

} // namespace orb
