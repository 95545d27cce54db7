#pragma once

#include "engine/model/streaming/level.h"

namespace orb {

enum class Detail {
    Canonical,
    Game,         ///< Shared Layers are written in place, and concave Polygons carry their convex pieces.
    WithDefaults, ///< Every property that has a value, but no cells: what XPath sees.
};

/// Writes a world as XML. The same world always gives the same bytes.
std::string writeWorld(const World& world, Detail detail = Detail::Canonical);

/// The Game version of what is left of a world that has been cut into Areas.
std::string writeCutWorld(const World& world, const AreaIndex& index);
std::string writeAreaFile(const Parcels& parcels);

/// Writes the file of a shared Layer that has been read, with the IDs that the Layer has in that file.
std::string writeLayerFile(const World& world, const Layer& layer);

} // namespace orb
