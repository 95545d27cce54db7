#pragma once

#include "engine/model/elements/tile_grid.h"
#include "engine/model/tiles/tilesets.h"

namespace orb {

inline constexpr std::string_view builtInTileset = "tilesets/meadow.tileset.xml";

/// What the Tiles tool paints with: a terrain, or else a block of tiles.
struct TileBrush {
    std::string tileset{builtInTileset};
    std::string terrain;
    TileGrid tiles; ///< Its top left corner is the cell 0 0.

    bool operator==(const TileBrush&) const = default;
};

/// Returns `brush`, or if its tileset has no such terrain or tiles, that tileset's first terrain or first
/// tile.
TileBrush usableBrush(const WorldSettings& settings, TileBrush brush);

/// The names of the terrains that have a tile.
std::vector<std::string> terrainNamesOf(const Tileset& tileset);

} // namespace orb
