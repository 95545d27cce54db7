#pragma once

#include "engine/geometry/rect.h"
#include "engine/model/elements/tile_map.h"

namespace orb {

/// Where the cells of a grid are, in the coordinates of its TileMap.
struct CellLayout {
    GridLayout kind = GridLayout::Square;
    Vec2 size{32, 32};
    double hexSide = 0;

    bool isSquare() const { return kind == GridLayout::Square; }

    bool isStaggered() const { return kind >= GridLayout::OddRows; }

    bool isHexagonal() const { return isStaggered() && hexSide > 0; }

    /// The upright box round a cell.
    Rect boxOf(Cell cell) const;
    Rect boxOf(const CellBox& cells) const;
    /// The corners of a cell, clockwise.
    Points contourOf(Cell cell) const;

    /// A point beyond the limit on cells gives a cell just past that limit.
    Cell cellAt(Vec2 point) const;
    /// A block that holds every cell which meets `area`.
    CellBox cellsUnder(const Rect& area) const;

    /// The cell that is `steps` away. A staggered grid is walked along its diagonals, as an isometric one is.
    Cell neighbourOf(Cell cell, Cell steps) const;
};

} // namespace orb
