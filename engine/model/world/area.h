#pragma once

#include "engine/model/elements/custom_property.h"
#include "engine/model/values/cell.h"

namespace orb {

/// What a world says of one of its Areas. Its top left corner is at X and Y times the AreaSize.
struct Area {
    static constexpr std::string_view tag = "Area";

    int x = 0;
    int y = 0;
    std::vector<CustomProperty> properties;
    Markup markup;

    bool operator==(const Area&) const = default;

    Cell cell() const { return {x, y}; }
};

const Table<Area>& tableOf(const Area& area);

struct AreaGrid {
    double size;

    Cell cellAt(Vec2 point) const;
    Rect boxOf(Cell cell) const;
};

/// The Areas that have some point within `range` of `centre`.
struct ActionZone {
    AreaGrid grid;
    Vec2 centre;
    double range = 0;

    bool holds(Cell cell) const { return isInRange(grid.boxOf(cell)); }

    /// Whether any Area under `box` is in the zone.
    bool touches(const Rect& box) const;
    /// Whether every Area under `box` is in the zone.
    bool covers(const Rect& box) const;

    /// A box round all the Areas in the zone.
    Rect bounds() const { return Rect::around(centre, range + grid.size); }

    ActionZone grown(double margin) const { return {grid, centre, range + margin}; }

private:
    bool isInRange(const Rect& box) const;
};

} // namespace orb
