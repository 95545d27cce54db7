#include "editor/core/operations/tiles/terrain_layouts.h"

#include "engine/model/tiles/terrain_fitter.h"

#include <fmt/format.h>

#include <ranges>

namespace orb {
namespace {

/// The joins of a tile that has no inner corner.
int withCorners(int sides) {
    return significantJoins(sides | joins::ne | joins::se | joins::sw | joins::nw);
}

TerrainLayout bySides(std::string_view name, int columns, std::vector<int> sides) {
    std::ranges::transform(sides, sides.begin(), withCorners);
    return {name, columns, std::move(sides)};
}

void unmark(Tile& tile) {
    tile.terrain.clear();
    tile.joins = 0;
    tile.slope = Slope::None;
}

} // namespace

const std::vector<TerrainLayout>& terrainLayouts() {
    using joins::n, joins::e, joins::s, joins::w;
    constexpr int blank = TerrainLayout::blank;
    // clang-format off
    static const std::vector<TerrainLayout> layouts{
        bySides("3 × 3", 3, {  e|s,   e|s|w,   s|w,
                             n|e|s, n|e|s|w, n|s|w,
                             n|e,   n|e|w,   n|w}),
        bySides("16 tiles, block on the left", 4, {  e|s,   e|s|w,   s|w,   s,
                                                   n|e|s, n|e|s|w, n|s|w, n|s,
                                                   n|e,   n|e|w,   n|w,   n,
                                                     e,     e|w,     w,   0}),
        bySides("16 tiles, block on the right", 4, {  s,   e|s,   e|s|w,   s|w,
                                                    n|s, n|e|s, n|e|s|w, n|s|w,
                                                    n,   n|e,   n|e|w,   n|w,
                                                    0,     e,     e|w,     w}),
        bySides("16 tiles, counted by sides", 4, {  0, n,       e,   n|e,
                                                    s, n|s,   e|s,   n|e|s,
                                                    w, n|w,   e|w,   n|e|w,
                                                  s|w, n|s|w, e|s|w, n|e|s|w}),
        {"47 tiles, 12 × 4", 12, {16, 20, 84, 80, 213,  92, 116,  87, 28, 125,   124, 112,
                                  17, 21, 85, 81,  29, 127, 253, 113, 31, 119, blank, 245,
                                   1,  5, 69, 65,  23, 223, 247, 209, 95, 255,   221, 241,
                                   0,  4, 68, 64, 117,  71, 197,  93,  7, 199,   215, 193}},
        {"47 tiles, 7 × 7", 7, { 0,   4,  92, 124, 116,  80,   0,
                                16,  20,  87, 223, 241,  21,  64,
                                29, 117,  85,  71, 221, 125, 112,
                                31, 253, 113,  28, 127, 247, 209,
                                23, 199, 213,  95, 255, 245,  81,
                                 5,  84,  93, 119, 215, 193,  17,
                                 0,   1,   7, 197,  69,  68,  65}}};
    // clang-format on
    return layouts;
}

bool TerrainSlot::isFilledBy(const Tile& tile, const std::string& terrain) const {
    return tile.terrain == terrain && tile.slope == slope &&
           (slope != Slope::None || significantJoins(tile.joins) == joins);
}

const std::vector<TerrainSlot>& terrainSlots() {
    static const std::vector<TerrainSlot> known = [] {
        using joins::n, joins::e, joins::s, joins::w;
        std::vector<TerrainSlot> all{
            {"the top", withCorners(e | s | w)},
            {"the middle", joins::all},
            {"the top left corner", withCorners(e | s)},
            {"the top right corner", withCorners(s | w)},
            {"a slope up to the right", withCorners(e | s), Slope::Up},
            {"the ground under a slope up", joins::all & ~joins::nw, Slope::UnderUp},
            {"a slope down to the right", withCorners(s | w), Slope::Down},
            {"the ground under a slope down", joins::all & ~joins::ne, Slope::UnderDown},
            {"the left side", withCorners(n | e | s)},
            {"the right side", withCorners(n | s | w)},
            {"the bottom left corner", withCorners(n | e)},
            {"the bottom", withCorners(n | e | w)},
            {"the bottom right corner", withCorners(n | w)},
            {"the left end of a ledge", e},
            {"the middle of a ledge", e | w},
            {"the right end of a ledge", w},
            {"a tile on its own", 0},
            {"the top of a pillar", s},
            {"the middle of a pillar", n | s},
            {"the foot of a pillar", n}};
        for (int neighbours = joins::all; neighbours > 0; --neighbours) {
            if (significantJoins(neighbours) == neighbours && withCorners(neighbours) != neighbours) {
                all.push_back({"inner corners, as the picture shows", neighbours});
            }
        }
        return all;
    }();
    return known;
}

void unmarkTerrain(Tileset& tileset, const std::string& terrain) {
    for (Tile& tile : std::views::values(tileset.tiles)) {
        if (tile.terrain == terrain) {
            unmark(tile);
        }
    }
}

bool markLayout(Tileset& tileset, const std::string& terrain, const TerrainLayout& layout, int first) {
    const auto [row, column] = std::div(first - 1, std::max(tileset.columns, 1));
    if (column + layout.columns > tileset.columns || row + layout.rows() > tileset.rows) {
        return false;
    }
    unmarkTerrain(tileset, terrain);
    for (int i = 0; i < std::ssize(layout.joins); ++i) {
        if (layout.joins[i] != TerrainLayout::blank) {
            Tile& tile = tileset.editTile(first + i / layout.columns * tileset.columns + i % layout.columns);
            std::tie(tile.terrain, tile.joins, tile.slope) =
                std::tuple(terrain, layout.joins[i], Slope::None);
        }
    }
    return true;
}

void markSlot(Tileset& tileset, const std::string& terrain, const TerrainSlot& slot, int number,
              bool isVariant) {
    const bool hadIt = slot.isFilledBy(tileset.tile(number), terrain);
    for (Tile& tile : std::views::values(tileset.tiles)) {
        if (slot.isFilledBy(tile, terrain) && (hadIt ? tile.number == number : !isVariant)) {
            unmark(tile);
        }
    }
    if (!hadIt) {
        Tile& tile = tileset.editTile(number);
        std::tie(tile.terrain, tile.joins, tile.slope) = std::tie(terrain, slot.joins, slot.slope);
    }
}

} // namespace orb
