#pragma once

#include "engine/model/tiles/tile_geometry.h"

#include <unordered_map>

namespace orb {

/// Drops each corner whose two sides are not both there, since it cannot change a tile's look.
int significantJoins(int neighbours);

/// Chooses one of `numbers` by its Chance. The same cell always gets the same one.
int variantAt(const Tileset& tileset, std::span<const int> numbers, Cell cell);

/// Chooses the edges, corners and slopes of terrains. A cell is filled with a terrain if it holds any tile of
/// it. The tile that it gets depends only on its place and on which cells near it are filled, so the order of
/// strokes never matters.
class TerrainFitter {
public:
    /// It refers to `tileset`.
    TerrainFitter(const Tileset& tileset, const CellLayout& layout);

    /// Whether there is a terrain of that name, with a tile.
    bool has(const std::string& terrain) const { return terrains_.contains(terrain); }

    /// Fills `cells` with a terrain that it `has`, or empties them if the name is blank. Then fits the edges.
    void paint(TileGrid& grid, std::span<const Cell> cells, const std::string& terrain);

    /// Chooses the tile again for each cell of a terrain that `changed` can affect.
    void refit(TileGrid& grid, std::span<const Cell> changed);

private:
    struct Members {
        std::string_view over;
        std::vector<const Tile*> tiles;
        std::map<std::pair<int, Slope>, std::vector<int>> best; ///< By neighbours and slope, as they are met.
    };

    Members* terrainOf(PlacedTile tile) const;
    bool liesOver(const Members* upper, const Members& lower) const;
    int neighboursOf(const TileGrid& grid, Cell cell, const Members& terrain) const;
    Slope slopeAt(const TileGrid& grid, Cell cell, int neighbours, const Members& terrain) const;
    PlacedTile fitted(const TileGrid& grid, Cell cell, Members& terrain) const;

    const Tileset& tileset_;
    CellLayout layout_;
    std::map<std::string, Members, std::less<>> terrains_;
    std::unordered_map<int, Members*> byTile_;
};

} // namespace orb
