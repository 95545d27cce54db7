#pragma once

#include "engine/check/report.h"

namespace orb {

/// Prefabs that could not be read, and overrides that do nothing. `file` is blank for the world's own.
void checkInstances(Problems& problems, const World& world, const Layer& layer, PathFinder& paths,
                    std::string_view file);

} // namespace orb
