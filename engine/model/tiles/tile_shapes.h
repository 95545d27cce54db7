#pragma once

#include "engine/model/tiles/tile_geometry.h"

/// A TileMap's collision, which is derived from its cells.
namespace orb {

/// A Shape that stands for the outline of one tile, or for a block of plain tiles that are alike.
struct TileShape {
    Shape shape; ///< Its points are in the coordinates of the TileMap's Body.
    CellBox cells;
    int tile = 0; ///< 0 for plain tiles. Otherwise the one cell is a contact of its own, and holds this tile.

    bool operator==(const TileShape&) const = default;

    /// Returns it as an Element that has the ID of `map`, for the code that takes Shapes.
    Element elementFor(const Element& map) const {
        return {.id = map.id, .parent = map.parent, .data = shape};
    }
};

/// The reason why the simulation leaves a TileMap out, if it does.
std::optional<std::string_view> tileMapFault(const World& world, const Element& map);

/// What a tile collides by, in the TileMap's coordinates.
std::vector<TileOutline> outlinesAt(const TileGeometry& geometry, Cell cell, PlacedTile tile);

/// The Shapes for the cells of one chunk. They depend on no other chunk.
std::vector<TileShape> tileShapesOf(const World& world, const Element& map, Cell chunk);
std::vector<TileShape> tileShapesOf(const World& world, const Element& map);

/// Whether an outline of the TileMap meets a polygon in the coordinates of its Body.
bool tilesMeet(const World& world, const Element& map, std::span<const Vec2> polygon);

} // namespace orb
