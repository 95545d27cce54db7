#pragma once

#include "engine/model/elements/sprite.h"
#include "engine/model/elements/tile_grid.h"

namespace orb {

/// How the cells lie. The last four are staggered: they say which rows or columns are shifted by half a cell.
enum class GridLayout { Square, Isometric, OddRows, EvenRows, OddColumns, EvenColumns };
inline constexpr std::array<std::string_view, 6> gridLayoutNames{"Square",   "Isometric",  "OddRows",
                                                                 "EvenRows", "OddColumns", "EvenColumns"};

enum class TileCollision { Outlines, AllTiles, None };
inline constexpr std::array<std::string_view, 3> tileCollisionNames{"Outlines", "AllTiles", "None"};

/// The way in which tiles that overlap are drawn, from the back to the front.
enum class TileOrder { RightDown, RightUp, LeftDown, LeftUp };
inline constexpr std::array<std::string_view, 4> tileOrderNames{"RightDown", "RightUp", "LeftDown", "LeftUp"};

/// A grid of tiles. Its picture and its collision both come from `cells`.
struct TileMap {
    std::string tileset;
    std::optional<Vec2> cellSize;
    GridLayout layout = GridLayout::Square;
    double hexSide = 0;
    TileOrder order = TileOrder::RightDown;
    Vec2 scale{1, 1};
    double rotation = 0;
    double depth = 0;
    Color color;
    Blending blending = Blending::Alpha;
    TileCollision collision = TileCollision::Outlines;
    std::string material;
    bool sensor = false;
    bool oneWay = false;
    int collisionGroup = 0;
    LayerSet collisionLayers = LayerSet::of(1);
    std::optional<LayerSet> collisionMask;
    TileGrid cells;

    bool operator==(const TileMap&) const = default;
};

} // namespace orb
