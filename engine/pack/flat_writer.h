#pragma once

#include "engine/model/world/world.h"

namespace orb {

enum class FlatUnits {
    Pixels, ///< As in a world file.
    Metres, ///< With Y up, and so with positive angles anticlockwise.
};

/// A Game version that has no errors, as one file in which everything is spelled out.
std::string writeFlatWorld(const World& world, FlatUnits units);

} // namespace orb
