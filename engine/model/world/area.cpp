#include "engine/model/world/area.h"

#include "engine/model/elements/table_row.h"

namespace orb {

namespace {

constexpr double furthestCell = limits::cell;

} // namespace

const Table<Area>& tableOf(const Area& /*area*/) {
    static const Table<Area> table{
        row<&Area::x, Area>({.name = "X",
                             .help = "Its column. 0 starts at the origin.",
                             .range = {-furthestCell, furthestCell},
                             .saving = Saving::Always}),
        row<&Area::y, Area>({.name = "Y",
                             .help = "Its row. 0 starts at the origin.",
                             .range = {-furthestCell, furthestCell},
                             .saving = Saving::Always}),
    };
    return table;
}

Cell AreaGrid::cellAt(Vec2 point) const {
    const auto index = [&](double place) {
        return static_cast<int>(std::floor(std::clamp(place / size, -furthestCell, furthestCell)));
    };
    return {index(point.x), index(point.y)};
}

Rect AreaGrid::boxOf(Cell cell) const {
    return {cell.x * size, cell.y * size, (cell.x + 1) * size, (cell.y + 1) * size};
}

bool ActionZone::touches(const Rect& box) const {
    Rect hull = grid.boxOf(grid.cellAt(box.topLeft()));
    hull.include(grid.boxOf(grid.cellAt({box.right, box.bottom})));
    return isInRange(hull);
}

bool ActionZone::covers(const Rect& box) const {
    const Vec2 middle = box.centre();
    const Vec2 furthest{middle.x < centre.x ? box.left : box.right,
                        middle.y < centre.y ? box.top : box.bottom};
    return isInRange(Rect::around(furthest, 0)) ||
           std::ranges::all_of(box.corners(), [&](Vec2 corner) { return holds(grid.cellAt(corner)); });
}

bool ActionZone::isInRange(const Rect& box) const {
    const Vec2 nearest{std::clamp(centre.x, box.left, box.right), std::clamp(centre.y, box.top, box.bottom)};
    return dot(nearest - centre, nearest - centre) <= range * range;
}

} // namespace orb
