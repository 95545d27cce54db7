#include "editor/core/operations/tiles/cell_sets.h"

#include "engine/base/progress.h"

#include <cmath>

namespace orb {

std::vector<Cell> cellsOnLine(Cell from, Cell to, std::size_t most) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Cell> cells{from};
    for (int i = 1; i <= steps && cells.size() < most; ++i) {
        const double part = 1.0 * i / steps;
        cells.push_back({static_cast<int>(std::lround(std::lerp(from.x, to.x, part))),
                         static_cast<int>(std::lround(std::lerp(from.y, to.y, part)))});
    }
    return cells;
}

std::vector<Cell> cellsIn(const CellBox& box) {
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(box.count()));
    forEachCell(box, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

std::vector<Cell> floodedCells(const TileGeometry& geometry, Cell start, const CellBox& limit) {
    const PlacedTile first = geometry.map.cells.at(start);
    const std::string& terrain = geometry.tileset.tile(first.number()).terrain;
    std::vector<bool> isSeen(static_cast<std::size_t>(limit.count()));
    std::vector<Cell> cells;
    const auto reach = [&](Cell cell) {
        if (!limit.contains(cell)) {
            return;
        }
        const Cell place = cell - limit.first;
        if (auto seen = isSeen[static_cast<std::size_t>(place.y) * limit.width() + place.x]; !seen) {
            seen = true;
            const PlacedTile tile = geometry.map.cells.at(cell);
            if (terrain.empty() ? tile == first : geometry.tileset.tile(tile.number()).terrain == terrain) {
                cells.push_back(cell);
            }
        }
    };
    reach(start);
    for (std::size_t next = 0; next < cells.size();) {
        throwIfCancelled();
        const Cell cell = cells[next++];
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            reach(geometry.layout.neighbourOf(cell, step));
        }
    }
    return cells;
}

TileGrid tilesIn(const TileGrid& grid, const CellBox& box, Cell offset) {
    TileGrid part;
    grid.forEachIn(box, [&](Cell cell, PlacedTile tile) { part.set(cell + offset, tile); });
    return part;
}

TileGrid atOrigin(const TileGrid& tiles) {
    return tilesIn(tiles, tiles.bounds(), Cell{} - tiles.bounds().first);
}

TileGrid flippedBlock(const TileGrid& tiles, unsigned flips) {
    TileGrid flipped;
    tiles.forEach([&](Cell cell, PlacedTile tile) {
        const Cell swapped = (flips & flip::diagonal) != 0 ? Cell{cell.y, cell.x} : cell;
        flipped.set({(flips & flip::horizontal) != 0 ? -swapped.x : swapped.x,
                     (flips & flip::vertical) != 0 ? -swapped.y : swapped.y},
                    PlacedTile(tile.number(), combinedFlips(tile.flips() & ~flip::third, flips)));
    });
    return atOrigin(flipped);
}

} // namespace orb
