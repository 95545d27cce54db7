#pragma once

#include "engine/model/world/world.h"

namespace orb {

enum class FlatUnits {
    Pixels, ///< Y runs down, as in a world file.
    Metres, ///< Y runs up, so positive angles are anticlockwise.
};

/// Writes a Game version as one file with every value spelled out. `world` must have no errors.
std::string writeFlatWorld(const World& world, FlatUnits units);

} // namespace orb
