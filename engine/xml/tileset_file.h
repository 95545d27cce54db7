#pragma once

#include "engine/model/tiles/tilesets.h"

namespace orb {

/// Reads a `*.tileset.xml`, with its paths as they are spelled. It does not look at the images.
TilesetFile readTileset(std::string_view bytes);

/// The same tileset always gives the same bytes.
std::string writeTileset(const Tileset& tileset);

} // namespace orb
