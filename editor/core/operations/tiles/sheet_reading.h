#pragma once

#include "editor/core/operations/tiles/terrain_layouts.h"

/// What the picture of a sheet tells about its tiles.
namespace orb {

/// Returns a tileset with the likeliest TileSize, Margin and Spacing for a sheet, and no tiles.
Tileset guessTileGrid(const Image& sheet);

/// Returns the layout of the terrain at the sheet's top left, or null if the art is in none of them.
const TerrainLayout* guessTerrainLayout(const Image& sheet, const Tileset& tileset);

/// The outlines of a tile's opaque parts.
std::vector<TileOutline> tracedTileOutlines(const Image& image, const Region& region);

/// Starts the tiles of a new tileset afresh, for its grid: each is traced, and a terrain in a usual layout is
/// marked. Returns that layout, or null.
const TerrainLayout* setUpTiles(Tileset& tileset, const Image& sheet);

} // namespace orb
