#include "editor/core/operations/tiles/sheet_reading.h"

#include "engine/image/tile_tracing.h"
#include "engine/model/mechanics/faults.h"

#include <numeric>

namespace orb {
namespace {

double differenceOf(Pixel a, Pixel b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0, std::plus(),
                                 [](int x, int y) { return std::abs(x - y); });
}

/// For each column and each row, how much it differs from the one before.
std::array<std::vector<double>, 2> changesIn(const Image& sheet) {
    std::array changes{std::vector<double>(sheet.width), std::vector<double>(sheet.height)};
    for (int y = 1; y < sheet.height; ++y) {
        for (int x = 1; x < sheet.width; ++x) {
            changes[0][x] += differenceOf(sheet.at(x, y), sheet.at(x - 1, y));
            changes[1][y] += differenceOf(sheet.at(x, y), sheet.at(x, y - 1));
        }
    }
    return changes;
}

/// How many times more than usual the picture changes at the lines of a grid. It is 0 if the grid does not
/// fit.
double sharpnessOfGrid(const std::array<std::vector<double>, 2>& changes, int side, int margin, int spacing) {
    double sum = 0;
    int lines = 0;
    for (const std::vector<double>& along : changes) {
        const int room = static_cast<int>(along.size()) - 2 * margin + spacing;
        if (room < side || room % (side + spacing) != 0) {
            return 0;
        }
        const double usual = std::reduce(along.begin(), along.end()) / static_cast<double>(along.size()) + 1;
        for (int line = margin + side + spacing; line < room; line += side + spacing) {
            sum += along[line] / usual;
            ++lines;
        }
    }
    return lines == 0 ? 0 : sum / lines;
}

Tileset gridOn(const Image& sheet, int side, int margin = 0, int spacing = 0) {
    Tileset tileset{.tileSize = {1.0 * side, 1.0 * side}, .margin = 1.0 * margin, .spacing = 1.0 * spacing};
    tileset.fitSheet({1.0 * sheet.width, 1.0 * sheet.height});
    tileset.smooth = !isPixelArt(tileset.tileSize);
    return tileset;
}

/// The mean colours along the middle of a tile's top, right, bottom and left sides.
std::array<Pixel, 4> rimOf(const Image& sheet, const Region& tile) {
    const double depth = std::ceil(std::min(tile.width, tile.height) / 12);
    const Vec2 half{std::ceil(tile.width / 3), std::ceil(tile.height / 3)};
    const auto mean = [&](double x, double y, double width, double height) {
        return meanColorOf(cropped(sheet, {tile.x + x, tile.y + y, width, height}));
    };
    return {mean(half.x, 0, half.x, depth), mean(tile.width - depth, half.y, depth, half.y),
            mean(half.x, tile.height - depth, half.x, depth), mean(0, half.y, depth, half.y)};
}

/// How many times more the sides that a layout calls open differ from the middle tile's than the joined ones
/// do.
double fitOfLayout(const Image& sheet, const Tileset& tileset, const TerrainLayout& layout) {
    if (layout.columns > tileset.columns || layout.rows() > tileset.rows) {
        return 0;
    }
    const auto rimAt = [&](std::ptrdiff_t index) {
        const auto [row, column] = std::div(static_cast<int>(index), layout.columns);
        return rimOf(sheet, tileset.pictureOf(1 + row * tileset.columns + column).region);
    };
    const std::array middle = rimAt(std::ranges::find(layout.joins, joins::all) - layout.joins.begin());
    std::array<double, 2> sums{};
    std::array<int, 2> counts{};
    for (std::ptrdiff_t i = 0; i < std::ssize(layout.joins); ++i) {
        const std::array rim = rimAt(i);
        for (std::size_t side = 0; side < rim.size() && layout.joins[i] != TerrainLayout::blank; ++side) {
            const auto isJoined = static_cast<std::size_t>(layout.joins[i] >> (2 * side) & 1);
            sums[isJoined] += differenceOf(rim[side], middle[side]);
            ++counts[isJoined];
        }
    }
    constexpr double noise = 8;
    return sums[0] / counts[0] / (sums[1] / counts[1] + noise);
}

constexpr double leastLayoutFit = 3;

} // namespace

Tileset guessTileGrid(const Image& sheet) {
    constexpr int leastSide = 8;
    constexpr int greatestSide = 512;
    // The tiles of a terrain join with no line between them, so a sheet that is one terrain is known by its
    // layout.
    const auto fitAsWhole = [&](const TerrainLayout& layout) {
        const int side = sheet.width / layout.columns;
        const bool hasItsSize =
            side >= leastSide && side * layout.columns == sheet.width && side * layout.rows() == sheet.height;
        return hasItsSize ? fitOfLayout(sheet, gridOn(sheet, side), layout) : 0;
    };
    if (const TerrainLayout& best = *std::ranges::max_element(terrainLayouts(), {}, fitAsWhole);
        fitAsWhole(best) > leastLayoutFit) {
        return gridOn(sheet, sheet.width / best.columns);
    }
    const std::array changes = changesIn(sheet);
    std::vector<std::pair<double, Tileset>> candidates;
    for (int side = leastSide; side <= greatestSide; ++side) {
        for (const auto& [margin, spacing] : {std::pair(0, 0), {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}}) {
            if (const double sharpness = sharpnessOfGrid(changes, side, margin, spacing); sharpness > 1) {
                candidates.emplace_back(sharpness, gridOn(sheet, side, margin, spacing));
            }
        }
    }
    if (candidates.empty()) {
        return gridOn(sheet, std::min({32, sheet.width, sheet.height}));
    }
    // Every second line of the right grid is as sharp, so the finest grid that is nearly the sharpest wins.
    const double sharpest = std::ranges::max(candidates | std::views::keys);
    return std::ranges::find_if(candidates,
                                [&](const auto& each) { return each.first - 1 >= 0.62 * (sharpest - 1); })
        ->second;
}

const TerrainLayout* guessTerrainLayout(const Image& sheet, const Tileset& tileset) {
    // A small layout can be a part of a large one, so large ones get a lead.
    const auto scoreOf = [&](const TerrainLayout& layout) {
        return fitOfLayout(sheet, tileset, layout) * (1 + static_cast<double>(layout.joins.size()) / 50);
    };
    const TerrainLayout& best = *std::ranges::max_element(terrainLayouts(), {}, scoreOf);
    return fitOfLayout(sheet, tileset, best) > leastLayoutFit ? &best : nullptr;
}

std::vector<TileOutline> tracedTileOutlines(const Image& image, const Region& region) {
    std::vector<TileOutline> outlines;
    for (Points& points : tracedOutlinesOf(cropped(image, region))) {
        if (TileOutline outline{std::move(points)}; !outlineFault(outline)) {
            outlines.push_back(std::move(outline));
        }
    }
    return outlines;
}

const TerrainLayout* setUpTiles(Tileset& tileset, const Image& sheet) {
    constexpr int mostTraced = 20'000;
    tileset.tiles.clear();
    tileset.columns = 0;
    tileset.fitSheet({1.0 * sheet.width, 1.0 * sheet.height});
    const std::vector<int> numbers = tileset.numbers();
    for (const int number : numbers | std::views::take(mostTraced)) {
        if (std::vector<TileOutline> outlines = tracedTileOutlines(sheet, tileset.pictureOf(number).region);
            !outlines.empty()) {
            tileset.editTile(number).outlines = std::move(outlines);
        }
    }
    tileset.terrains = {{.name = "Ground"}};
    const TerrainLayout* layout = guessTerrainLayout(sheet, tileset);
    if (layout != nullptr) {
        markLayout(tileset, tileset.terrains.front().name, *layout, 1);
    }
    return layout;
}

} // namespace orb
