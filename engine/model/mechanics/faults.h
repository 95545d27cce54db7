#pragma once

#include "engine/model/world/world.h"

/// What a world may hold but the simulation leaves out. Each returns the reason, if there is one.
namespace orb {

std::optional<std::string_view> shapeFault(const Element& shape);
std::optional<std::string_view> jointFault(const World& world, const Element& joint);

} // namespace orb
