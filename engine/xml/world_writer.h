#pragma once

#include "engine/model/world.h"

namespace orb {

enum class Detail {
    Canonical,
    Game,         ///< Concave Polygons also carry their convex pieces.
    WithDefaults, ///< Every property that has a value: what XPath sees.
};

/// The same world always gives the same bytes.
std::string writeWorld(const World& world, Detail detail = Detail::Canonical);

} // namespace orb
