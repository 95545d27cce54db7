#pragma once

#include "engine/model/world/world.h"

namespace orb {

/// The world as it ships and as Play runs it: without comments and editor-only properties,
/// and with its shared Layers, its prefabs' members and its Classes' defaults as its own.
World gameVersionOf(World world);

} // namespace orb
