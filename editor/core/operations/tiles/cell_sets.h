#pragma once

#include "engine/model/tiles/tile_geometry.h"

/// The cells that the strokes of a tool cover, and blocks of tiles.
namespace orb {

/// The cells that a line passes, from `from` on, and at most `most` of them.
std::vector<Cell> cellsOnLine(Cell from, Cell to, std::size_t most);

std::vector<Cell> cellsIn(const CellBox& box);

/// The cells within `limit` that are joined to `start` and are like it: of its terrain, or else of its tile.
std::vector<Cell> floodedCells(const TileGeometry& geometry, Cell start, const CellBox& limit);

/// The tiles in `box`, moved by `offset`.
TileGrid tilesIn(const TileGrid& grid, const CellBox& box, Cell offset = {});

/// Returns the tiles moved so that their top left corner is the cell 0 0.
TileGrid atOrigin(const TileGrid& tiles);

/// Mirrors or turns a block, and each tile in it. The result is at the origin.
TileGrid flippedBlock(const TileGrid& tiles, unsigned flips);

} // namespace orb
