#pragma once

#include "engine/check/report.h"

namespace orb {

/// Reports prefabs that could not be read, and overrides that do nothing. `file` is the Layer's file, or
/// blank if the Layer is stored in the world's file.
void checkInstances(Problems& problems, const World& world, const Layer& layer, PathFinder& paths,
                    std::string_view file);

} // namespace orb
