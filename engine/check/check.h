#pragma once

#include "engine/model/world/problem.h"
#include "engine/project/assets.h"

namespace orb {

/// Every problem of a world that has opened, in document order.
/// Whether its shaders compile is for the renderer to say.
Problems checkWorld(const World& world, const Assets& assets);

/// Checks what could be read of a world that did not open. Omits problems that may only follow from `known`.
Problems checkSalvage(const World& salvage, const Assets& assets, const Problems& known);

} // namespace orb
