#pragma once

#include "engine/model/world.h"

/// What a world may hold but the simulation leaves out. Each returns the reason, if there is one.
namespace orb {

std::optional<std::string_view> shapeFault(const Element& shape);
std::optional<std::string_view> jointFault(const World& world, const Element& joint);

/// How many moving Bodies may start in one spot. Their contacts grow with the square, and the
/// time to find them with the cube.
inline constexpr std::size_t mostBodiesInOneSpot = 200;

/// The moving Bodies past `mostBodiesInOneSpot`, which collide with nothing. In document order.
std::vector<Id> crowdedBodies(const World& world, Id space);

} // namespace orb
