#pragma once

#include "engine/import/tiled/files.h"

namespace orb::importing {

/// Adds a terrain for each colour of the tileset's terrain sets, and marks their tiles.
void addTerrains(Tileset& tileset, const Tag& source);

} // namespace orb::importing
