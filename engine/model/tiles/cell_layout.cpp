#include "engine/model/tiles/cell_layout.h"

#include "engine/model/values/limits.h"

namespace orb {
namespace {

int wholeCells(double count) {
    constexpr double furthest = limits::cell + 1;
    return static_cast<int>(
        std::floor(std::isnan(count) ? furthest : std::clamp(count, -furthest, furthest)));
}

/// The measures of a staggered grid, as if it were its rows that are shifted. They are whole numbers of
/// texels, as in Tiled.
struct Stagger {
    explicit Stagger(const CellLayout& layout)
        : isOfColumns(layout.kind >= GridLayout::OddColumns),
          shiftsEven(layout.kind == GridLayout::EvenRows || layout.kind == GridLayout::EvenColumns),
          halfWidth(std::max(std::floor(upright(layout.size).x / 2), 0.5)),
          tip(std::max(std::floor((upright(layout.size).y - layout.hexSide) / 2), 0.5)),
          side(layout.hexSide) {}

    /// Swaps the axes of a grid whose columns are shifted. It is its own inverse.
    template <class Pair>
    Pair upright(Pair pair) const {
        return isOfColumns ? Pair{pair.y, pair.x} : pair;
    }

    double pitch() const { return tip + side; }

    Vec2 half() const { return {halfWidth, tip + side / 2}; }

    Vec2 centreOf(Cell cell) const {
        const double shift = (cell.y % 2 != 0) != shiftsEven ? 1 : 0;
        return Vec2{(2.0 * cell.x + shift) * halfWidth, cell.y * pitch()} + half();
    }

    Cell cellAt(Vec2 point) const {
        const Cell near{wholeCells(point.x / (2 * halfWidth)), wholeCells(point.y / pitch())};
        // This distance is 1 all along a cell's contour.
        const auto distanceTo = [&](Cell cell) {
            const Vec2 offset = point - centreOf(cell);
            const double across = std::abs(offset.x) / halfWidth;
            return std::max(across, (std::abs(offset.y) + across * tip) / half().y);
        };
        return std::ranges::min({near, near - Cell{1, 0}, near - Cell{0, 1}, near - Cell{1, 1}}, {},
                                distanceTo);
    }

    bool isOfColumns;
    bool shiftsEven;
    double halfWidth;
    double tip; ///< The height of a cell's point.
    double side;
};

} // namespace

Rect CellLayout::boxOf(Cell cell) const {
    const Vec2 place{1.0 * cell.x, 1.0 * cell.y};
    if (isSquare()) {
        return Rect::between(scaled(place, size), scaled(place + Vec2{1, 1}, size));
    }
    if (!isStaggered()) {
        return Rect::centred(scaled({place.x - place.y, place.x + place.y + 1}, size / 2), size);
    }
    const Stagger grid(*this);
    return Rect::centred(grid.upright(grid.centreOf(grid.upright(cell))), grid.upright(grid.half() * 2));
}

Rect CellLayout::boxOf(const CellBox& cells) const {
    Rect box = Rect::none();
    if (cells.isEmpty()) {
        return box;
    }
    // On a staggered grid, the second row or column can reach further than the first.
    for (const int x : {cells.first.x, std::min(cells.first.x + 1, cells.last.x), cells.last.x}) {
        for (const int y : {cells.first.y, std::min(cells.first.y + 1, cells.last.y), cells.last.y}) {
            box.include(boxOf(Cell{x, y}));
        }
    }
    return box;
}

Points CellLayout::contourOf(Cell cell) const {
    const Rect box = boxOf(cell);
    if (isSquare()) {
        const std::array corners = box.corners();
        return {corners.begin(), corners.end()};
    }
    if (!isHexagonal()) {
        return {box.at({0.5, 0}), box.at({1, 0.5}), box.at({0.5, 1}), box.at({0, 0.5})};
    }
    const Stagger grid(*this);
    const Vec2 half = grid.half();
    Points corners{{0, -half.y}, {half.x, -hexSide / 2}, {half.x, hexSide / 2},
                   {0, half.y},  {-half.x, hexSide / 2}, {-half.x, -hexSide / 2}};
    for (Vec2& corner : corners) {
        corner = box.centre() + (grid.isOfColumns ? perpendicular(corner) : corner);
    }
    return corners;
}

Cell CellLayout::cellAt(Vec2 point) const {
    const Vec2 place{point.x / size.x, point.y / size.y};
    if (isSquare()) {
        return {wholeCells(place.x), wholeCells(place.y)};
    }
    if (!isStaggered()) {
        return {wholeCells(place.y + place.x), wholeCells(place.y - place.x)};
    }
    const Stagger grid(*this);
    return grid.upright(grid.cellAt(grid.upright(point)));
}

CellBox CellLayout::cellsUnder(const Rect& area) const {
    CellBox cells;
    if (area.isNone()) {
        return cells;
    }
    for (const Vec2 corner : area.corners()) {
        const Cell cell = cellAt(corner);
        cells.include({cell, cell});
    }
    return isStaggered() ? cells.grown(1) : cells;
}

Cell CellLayout::neighbourOf(Cell cell, Cell steps) const {
    if (!isStaggered()) {
        return cell + steps;
    }
    const Stagger grid(*this);
    const Vec2 stride = grid.upright(Vec2{grid.halfWidth, grid.pitch()});
    return cellAt(boxOf(cell).centre() +
                  scaled({1.0 * (steps.x - steps.y), 1.0 * (steps.x + steps.y)}, stride));
}

} // namespace orb
