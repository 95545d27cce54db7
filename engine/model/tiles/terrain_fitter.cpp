#include "engine/model/tiles/terrain_fitter.h"

#include <bit>

namespace orb {
namespace {

/// The steps to the neighbours, in the order of the bits of `joins`.
constexpr std::array<Cell, 8> neighbourSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// How badly a tile suits a cell. The top matters most, since ground is walked on, and corners least.
int misfitOf(int tileJoins, int neighbours) {
    constexpr unsigned sides = joins::e | joins::s | joins::w;
    constexpr unsigned corners = joins::ne | joins::se | joins::sw | joins::nw;
    const auto wrong = static_cast<unsigned>(significantJoins(tileJoins) ^ neighbours);
    return ((wrong & joins::n) != 0 ? 20 : 0) + 5 * std::popcount(wrong & sides) +
           std::popcount(wrong & corners);
}

/// A step of a stair becomes a slope. The top of a cliff stays a corner.
Slope stairAt(int neighbours) {
    const auto is = [&](int filled, int empty) { return (neighbours & (filled | empty)) == filled; };
    if (is(joins::e | joins::s | joins::sw, joins::n | joins::w | joins::nw)) {
        return Slope::Up;
    }
    return is(joins::w | joins::s | joins::se, joins::n | joins::e | joins::ne) ? Slope::Down : Slope::None;
}

/// The tiles that suit a cell best, and so are variants of each other.
std::vector<int> bestTiles(const std::vector<const Tile*>& tiles, int neighbours, Slope slope) {
    const auto rankOf = [&](const Tile* tile) {
        constexpr int unsuitable = 1000;
        if (tile->slope == Slope::None) {
            return std::pair(2 * misfitOf(tile->joins, neighbours) + 1, significantJoins(tile->joins));
        }
        const int above = slope == Slope::UnderUp ? joins::nw : joins::ne;
        const bool isUnder = slope == Slope::UnderUp || slope == Slope::UnderDown;
        return std::pair(tile->slope != slope ? unsuitable
                         : isUnder            ? 2 * misfitOf(joins::all & ~above, neighbours)
                                              : 0,
                         0);
    };
    const auto best = rankOf(std::ranges::min(tiles, {}, rankOf));
    std::vector<int> numbers;
    for (const Tile* tile : tiles) {
        if (rankOf(tile) == best) {
            numbers.push_back(tile->number);
        }
    }
    return numbers;
}

} // namespace

int significantJoins(int neighbours) {
    for (const auto& [corner, sides] :
         {std::pair(joins::ne, joins::n | joins::e), std::pair(joins::se, joins::s | joins::e),
          std::pair(joins::sw, joins::s | joins::w), std::pair(joins::nw, joins::n | joins::w)}) {
        neighbours &= (neighbours & sides) == sides ? joins::all : ~corner;
    }
    return neighbours;
}

int variantAt(const Tileset& tileset, std::span<const int> numbers, Cell cell) {
    // The standard library's distributions differ between platforms, so the bits are mixed here.
    std::uint32_t bits =
        static_cast<std::uint32_t>(cell.x) * 0x9E37'79B1U + static_cast<std::uint32_t>(cell.y) * 0x7F4A'7C15U;
    for (int round = 0; round < 2; ++round) {
        bits = (bits ^ bits >> 15U) * 0x2C1B'3C6DU;
    }
    double total = 0;
    for (const int number : numbers) {
        total += tileset.tile(number).chance;
    }
    double left = std::ldexp(bits, -32) * total;
    for (const int number : numbers) {
        left -= tileset.tile(number).chance;
        if (left < 0) {
            return number;
        }
    }
    return numbers.front();
}

TerrainFitter::TerrainFitter(const Tileset& tileset, const CellLayout& layout)
    : tileset_(tileset), layout_(layout) {
    for (const auto& [number, tile] : tileset.tiles) {
        if (!tile.terrain.empty()) {
            Members& terrain = terrains_[tile.terrain];
            terrain.tiles.push_back(&tile);
            byTile_[number] = &terrain;
        }
    }
    for (const Terrain& terrain : tileset.terrains) {
        if (has(terrain.name)) {
            terrains_.at(terrain.name).over = terrain.over;
        }
    }
}

void TerrainFitter::paint(TileGrid& grid, std::span<const Cell> cells, const std::string& terrain) {
    ORB_EXPECT(terrain.empty() || has(terrain));
    const PlacedTile filling(terrain.empty() ? 0 : terrains_.at(terrain).tiles.front()->number);
    std::vector<Cell> changed;
    for (const Cell cell : cells) {
        if (filling || terrainOf(grid.at(cell)) != nullptr) {
            changed.push_back(cell);
        }
        grid.set(cell, filling);
    }
    refit(grid, changed);
}

void TerrainFitter::refit(TileGrid& grid, std::span<const Cell> changed) {
    // The tile under a slope looks two cells away, and a staggered grid has two rows for each of those.
    const int reach = layout_.isStaggered() ? 4 : 2;
    const PlacedTile mark(1);
    TileGrid marked;
    for (const Cell cell : changed) {
        marked.set(cell, mark);
    }
    TileGrid due = marked;
    for (const Cell cell : changed) {
        if (!marked.at(cell + Cell{1, 0}) || !marked.at(cell - Cell{1, 0}) || !marked.at(cell + Cell{0, 1}) ||
            !marked.at(cell - Cell{0, 1})) {
            forEachCell(CellBox{cell, cell}.grown(reach), [&](Cell near) { due.set(near, mark); });
        }
    }
    due.forEach([&](Cell cell, PlacedTile /*mark*/) {
        if (Members* terrain = terrainOf(grid.at(cell))) {
            grid.set(cell, fitted(grid, cell, *terrain));
        }
    });
}

TerrainFitter::Members* TerrainFitter::terrainOf(PlacedTile tile) const {
    const auto found = byTile_.find(tile.number());
    return found == byTile_.end() ? nullptr : found->second;
}

/// A terrain lies over itself, too.
bool TerrainFitter::liesOver(const Members* upper, const Members& lower) const {
    for (std::size_t depth = 0; upper != nullptr && upper != &lower && depth < terrains_.size(); ++depth) {
        const auto next = terrains_.find(upper->over);
        upper = next == terrains_.end() ? nullptr : &next->second;
    }
    return upper == &lower;
}

int TerrainFitter::neighboursOf(const TileGrid& grid, Cell cell, const Members& terrain) const {
    int neighbours = 0;
    for (std::size_t i = 0; i < neighbourSteps.size(); ++i) {
        const bool isFilled =
            liesOver(terrainOf(grid.at(layout_.neighbourOf(cell, neighbourSteps[i]))), terrain);
        neighbours |= isFilled ? 1 << i : 0;
    }
    return neighbours;
}

Slope TerrainFitter::slopeAt(const TileGrid& grid, Cell cell, int neighbours, const Members& terrain) const {
    constexpr int above = joins::nw | joins::n | joins::ne;
    if (!layout_.isSquare() || (neighbours & above) == above) {
        return Slope::None;
    }
    if ((neighbours & joins::n) == 0) {
        return stairAt(neighbours);
    }
    const Slope upper = stairAt(neighboursOf(grid, cell - Cell{0, 1}, terrain));
    return upper == Slope::Up ? Slope::UnderUp : upper == Slope::Down ? Slope::UnderDown : Slope::None;
}

PlacedTile TerrainFitter::fitted(const TileGrid& grid, Cell cell, Members& terrain) const {
    const int neighbours = neighboursOf(grid, cell, terrain);
    const std::pair key(significantJoins(neighbours), slopeAt(grid, cell, neighbours, terrain));
    std::vector<int>& numbers = terrain.best[key];
    if (numbers.empty()) {
        numbers = bestTiles(terrain.tiles, key.first, key.second);
    }
    return PlacedTile(variantAt(tileset_, numbers, cell));
}

} // namespace orb
