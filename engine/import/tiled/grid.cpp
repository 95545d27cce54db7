#include "engine/import/tiled/grid.h"

#include "engine/model/values/text.h"

namespace orb::importing {

TileGrid::TileGrid(const Tag& map)
    : columns_(map.integer("width")), rows_(map.integer("height")),
      cell_{1.0 * map.integer("tilewidth", 0, 1), 1.0 * map.integer("tileheight", 0, 1)},
      staggersX_(map.text("staggeraxis") == "x"), staggersEven_(map.text("staggerindex") == "even") {
    constexpr std::array names{"orthogonal", "isometric", "staggered", "hexagonal"};
    const std::string name = map.text("orientation", names[0]);
    const auto* found = std::ranges::find(names, name);
    if (found == names.end()) {
        map.refuseFor(fmt::format("maps of the orientation {} cannot be imported", inQuotes(name)));
    }
    orientation_ = static_cast<Orientation>(found - names.begin());
    side_ = isHexagonal() ? map.integer("hexsidelength") : 0;
    if (const std::string order = map.text("renderorder"); isOrthogonal()) {
        drawingWay_ = {order.starts_with("left") ? -1.0 : 1.0, order.ends_with("up") ? -1.0 : 1.0};
    }
}

Rect TileGrid::boxOf(int column, int row) const {
    const Vec2 place{1.0 * column, 1.0 * row};
    Vec2 corner = scaled(place, cell_);
    if (isIsometric()) {
        corner = scaled({place.x - place.y + rows_ - 1, place.x + place.y}, cell_ / 2);
    } else if (!isOrthogonal()) {
        // Tiled works in whole, even sizes here.
        const Vec2 half{std::floor(cell_.x / 2), std::floor(cell_.y / 2)};
        const double across = staggersX_ ? half.x : half.y;
        const double pitch = std::floor(across - side_ / 2) + side_;
        const double shift = ((staggersX_ ? column : row) % 2 != 0) != staggersEven_ ? 1 : 0;
        corner = staggersX_ ? Vec2{place.x * pitch, (2 * place.y + shift) * half.y}
                            : Vec2{(2 * place.x + shift) * half.x, place.y * pitch};
        return Rect::between(corner, corner + half * 2);
    }
    return Rect::between(corner, corner + cell_);
}

Rect TileGrid::bounds() const {
    Rect all = Rect::none();
    for (const int column : {0, 1, columns_ - 2, columns_ - 1}) {
        for (const int row : {0, 1, rows_ - 2, rows_ - 1}) {
            all.include(boxOf(std::clamp(column, 0, std::max(columns_ - 1, 0)),
                              std::clamp(row, 0, std::max(rows_ - 1, 0))));
        }
    }
    return all;
}

Transform TileGrid::projection() const {
    const double slope = cell_.x / cell_.y / 2;
    return isIsometric() ? Transform{{slope, 0.5}, {-slope, 0.5}, {rows_ * cell_.x / 2, 0}} : Transform();
}

std::pair<double, double> TileGrid::drawingKey(int column, int row) const {
    const Vec2 corner = scaled(boxOf(column, row).topLeft(), drawingWay_);
    return {corner.y, corner.x};
}

} // namespace orb::importing
