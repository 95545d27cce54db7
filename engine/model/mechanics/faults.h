#pragma once

#include "engine/model/elements/tileset.h"
#include "engine/model/world/world.h"

/// These functions return the reason why the simulation leaves a Shape or Joint out, if it does.
namespace orb {

std::optional<std::string_view> shapeFault(const Element& shape);
std::optional<std::string_view> outlineFault(const TileOutline& outline);
std::optional<std::string_view> jointFault(const World& world, const Element& joint);

} // namespace orb
