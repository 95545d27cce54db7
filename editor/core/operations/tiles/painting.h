#pragma once

#include "editor/core/document/document.h"
#include "engine/model/tiles/tile_geometry.h"

/// Painting the cells of a TileMap.
namespace orb {

/// The TileMap that a stroke goes to: the one selected, or else the front one on the active Layer that has
/// the brush's tileset. With neither, it is a new one for the StaticBody or the selected Body, and has no ID.
/// Returns nothing in a world with no Layer.
std::optional<Element> tileMapInHand(const Document& document);

/// From the coordinates of a TileMap, which may be a new one, to those of its Layer.
Transform frameOfTileMap(const World& world, const Element& map);

/// What one stroke does to the cells that it covers.
struct TileStroke {
    TileBrush brush;
    Cell anchor; ///< A block of tiles repeats from this cell.
    bool scatters = false;
    bool erases = false;

    /// The edges of terrains are fitted only if the brush is a terrain, so that tiles placed by hand stay.
    void apply(TileGrid& grid, const TileGeometry& geometry, std::span<const Cell> cells) const;

    /// The cells that the brush covers with the pointer on `cell`.
    CellBox footprintAt(Cell cell) const;
};

/// Refuses a stroke of more cells than the limit.
void requireStrokeSize(std::int64_t count);

/// Applies a stroke to a map from `tileMapInHand`, and selects the map. A world's first TileMap sets its
/// grid.
void paintTiles(Transaction& edit, const Element& map, const TileStroke& stroke, std::span<const Cell> cells);

/// Adds a TileMap to the active Layer, and selects it.
void addEmptyTileMap(Transaction& edit, const std::string& tileset);

/// The TileMap whose cells are selected, or null.
const Element* mapWithSelectedCells(const World& world, const Selection& selection);

// These act on the selected cells. If the brush is a terrain, they fit its edges.
void clearCells(Transaction& edit, bool fitsTerrain);
void moveCells(Transaction& edit, Cell offset, bool leavesCopy, bool fitsTerrain);
void flipCells(Transaction& edit, unsigned flips, bool fitsTerrain);

} // namespace orb
