#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/tiles/cell_layout.h"
#include "engine/model/tiles/tilesets.h"

namespace orb {

/// Where a TileMap's tiles are, in its own coordinates. It refers to the TileMap and its tileset.
struct TileGeometry {
    TileGeometry(const TileMap& given, const Tileset& tiles);

    TileGeometry(const World& world, const TileMap& given)
        : TileGeometry(given, tilesetAt(world.settings, given.tileset).tileset) {}

    /// Maps the texels of the tile's picture, from its top left corner, onto its place in `cell`.
    Transform frameOf(Cell cell, PlacedTile tile) const;

    /// How far a picture or an outline can reach past its cell's box. Its cost grows with the tileset.
    double overhang() const;
    /// A box round all that the TileMap shows and collides by. An empty TileMap has that of the cell 0 0.
    Rect bounds() const;

    const TileMap& map;
    const Tileset& tileset;
    CellLayout layout;
};

/// From a TileMap's coordinates to those of its Body.
Transform tileMapFrame(const Element& element);

/// The flips that give a tile the look of `flips` followed by `more`, on a square grid.
unsigned combinedFlips(unsigned flips, unsigned more);

/// One tile as it is drawn.
struct ShownTile {
    Cell cell;
    TilePicture picture;
    Transform frame; ///< From the texels of `picture` to the TileMap's coordinates.
    bool isAnimated = false;
};

/// The cells whose tiles may show in `area`.
CellBox cellsShownIn(const TileGeometry& geometry, const Rect& area);

/// The tiles of `cells` at a time, from the back to the front.
std::vector<ShownTile> shownTiles(const TileGeometry& geometry, const CellBox& cells, double seconds);

} // namespace orb
