#include "engine/image/tile_tracing.h"

#include <ranges>

namespace orb {
namespace {

bool isOpaque(const Image& image, int x, int y) {
    return image.at(x, y)[3] >= 128;
}

/// The share of the tile's texels on which the picture and `isInside` disagree.
template <class IsInside>
double mismatchOf(const Image& tile, const IsInside& isInside) {
    int wrong = 0;
    for (int y = 0; y < tile.height; ++y) {
        for (int x = 0; x < tile.width; ++x) {
            wrong += isOpaque(tile, x, y) != isInside(Vec2{x + 0.5, y + 0.5}) ? 1 : 0;
        }
    }
    return tile.isEmpty() ? 1 : wrong / static_cast<double>(tile.pixels.size());
}

} // namespace

std::optional<Points> slopeOutlineOf(const Image& tile) {
    const Vec2 size{1.0 * tile.width, 1.0 * tile.height};
    // Slopes begin and end at the top, the middle or the bottom of a side.
    constexpr std::array<std::pair<double, double>, 6> ends{
        {{1, 0}, {0, 1}, {1, 0.5}, {0.5, 1}, {0.5, 0}, {0, 0.5}}};
    std::optional<Points> best;
    double least = 0.08;
    for (const auto& [left, right] : ends) {
        const Vec2 from{0, left * size.y};
        const Vec2 to{size.x, right * size.y};
        if (const double mismatch = mismatchOf(tile, [&](Vec2 point) { return turn(from, to, point) >= 0; });
            mismatch < least) {
            least = mismatch;
            best = welded(std::array{from, to, size, Vec2{0, size.y}}, true);
        }
    }
    return best;
}

std::optional<Rect> solidBoxOf(const Image& tile) {
    std::vector<int> inRows(static_cast<std::size_t>(tile.height));
    std::vector<int> inColumns(static_cast<std::size_t>(tile.width));
    for (int y = 0; y < tile.height; ++y) {
        for (int x = 0; x < tile.width; ++x) {
            inRows[y] += isOpaque(tile, x, y) ? 1 : 0;
            inColumns[x] += isOpaque(tile, x, y) ? 1 : 0;
        }
    }
    if (tile.isEmpty() || std::ranges::max(inRows) == 0) {
        return std::nullopt;
    }
    const auto spanOf = [](const std::vector<int>& counts) {
        const auto isSolid = [most = std::ranges::max(counts)](int count) { return 2 * count > most; };
        return std::pair(
            static_cast<double>(std::ranges::find_if(counts, isSolid) - counts.begin()),
            static_cast<double>(counts.rend() - std::ranges::find_if(counts | std::views::reverse, isSolid)));
    };
    const auto [left, right] = spanOf(inColumns);
    const auto [top, bottom] = spanOf(inRows);
    return Rect{left, top, right, bottom};
}

Polygons tracedOutlinesOf(const Image& tile) {
    const std::optional<Rect> box = solidBoxOf(tile);
    if (!box) {
        return {};
    }
    if (std::optional<Points> slope = slopeOutlineOf(tile)) {
        return {std::move(*slope)};
    }
    const std::array corners = box->corners();
    Polygons outlines{{corners.begin(), corners.end()}};
    if (mismatchOf(tile, [&](Vec2 point) { return box->contains(point); }) > 0.06) {
        const auto isSolid = [&](int x, int y) { return isOpaque(tile, x, y); };
        outlines =
            traced(tile.width, tile.height, isSolid, std::max(1.0, tile.width / 24.0)).value_or(outlines);
    }
    for (Points& outline : outlines) {
        snapToTileEdges(outline, {1.0 * tile.width, 1.0 * tile.height});
    }
    return outlines;
}

void snapToTileEdges(Points& outline, Vec2 tileSize) {
    const auto snapped = [](double place, double side) {
        const double near = std::max(0.5, side / 50);
        return std::abs(place) <= near ? 0 : std::abs(place - side) <= near ? side : place;
    };
    for (Vec2& point : outline) {
        point = {snapped(point.x, tileSize.x), snapped(point.y, tileSize.y)};
    }
}

} // namespace orb
