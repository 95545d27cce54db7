#pragma once

#include "engine/project/assets.h"

namespace orb {

struct Imported {
    World world;
    std::vector<std::string> leftOut; ///< What could not be carried over, a line for each kind, with names.
};

} // namespace orb
