#pragma once

#include "engine/geometry/transform.h"
#include "engine/import/tiled/files.h"

namespace orb::importing {

/// Where a map's cells and objects are, in pixels, for each of its orientations.
class TileGrid {
public:
    explicit TileGrid(const Tag& map);

    bool isOrthogonal() const { return orientation_ == Orientation::Orthogonal; }

    bool isIsometric() const { return orientation_ == Orientation::Isometric; }

    bool isHexagonal() const { return orientation_ == Orientation::Hexagonal; }

    /// The upright box round a cell.
    Rect boxOf(int column, int row) const;
    Rect bounds() const;
    /// The transform from Tiled's object coordinates to pixels.
    Transform projection() const;
    /// A sort key that gives the order in which cells are drawn.
    std::pair<double, double> drawingKey(int column, int row) const;

private:
    enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal };

    Orientation orientation_;
    int columns_;
    int rows_;
    Vec2 cell_;
    bool staggersX_;
    bool staggersEven_;
    double side_;
    Vec2 drawingWay_{1, 1};
};

} // namespace orb::importing
