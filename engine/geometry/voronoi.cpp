#include "engine/geometry/voronoi.h"

#include "engine/geometry/transform.h"

#include <random>

namespace orb {

namespace {

/// Returns `count` points, each at a random place within an equal share of the pieces' area.
Points sitesIn(std::span<const Points> pieces, int count, unsigned seed) {
    std::vector<std::array<Vec2, 3>> triangles;
    std::vector<double> areasSoFar;
    for (const Points& piece : pieces) {
        for (std::size_t i = 2; i < piece.size(); ++i) {
            triangles.push_back({piece[0], piece[i - 1], piece[i]});
            areasSoFar.push_back((areasSoFar.empty() ? 0 : areasSoFar.back()) +
                                 std::abs(signedArea(triangles.back())));
        }
    }
    std::mt19937 random(seed);
    std::uniform_real_distribution part(0.05, 0.95);
    Points sites;
    for (int i = 0; i < count && !triangles.empty(); ++i) {
        const auto found = std::ranges::lower_bound(areasSoFar, areasSoFar.back() * (i + 0.5) / count);
        const auto& [a, b, c] = triangles[static_cast<std::size_t>(found - areasSoFar.begin())];
        const Vec2 onFarSide = lerp(b, c, part(random));
        sites.push_back(lerp(a, onFarSide, std::sqrt(part(random))));
    }
    return sites;
}

std::vector<Points> cellsRound(const Points& sites, const Rect& box) {
    const double far = 4 * length(box.size());
    const std::array corners = box.corners();
    std::vector<Points> cells;
    for (const Vec2& site : sites) {
        Points cell(corners.begin(), corners.end());
        for (const Vec2& other : sites) {
            if (&other != &site && cell.size() >= 3) {
                const Transform border = Transform::pose(lerp(site, other, 0.5), angleOf(other - site));
                cell = clipped(cell, border.map(Rect{-far, -far, 0, far}.corners()));
            }
        }
        cells.push_back(std::move(cell));
    }
    return cells;
}

/// The centroid of the parts of `pieces` inside `cell`, or `otherwise` if there are no such parts.
Vec2 middleOf(const Points& cell, std::span<const Points> pieces, Vec2 otherwise) {
    double area = 0;
    Vec2 sum;
    for (const Points& piece : pieces) {
        if (const Points part = cell.size() >= 3 ? clipped(piece, cell) : Points(); part.size() >= 3) {
            area += signedArea(part);
            sum += centroid(part) * signedArea(part);
        }
    }
    return area > 0 ? sum / area : otherwise;
}

} // namespace

std::vector<Points> voronoiCells(std::span<const Points> pieces, int count, unsigned seed) {
    constexpr int eveningRounds = 2; // More rounds would make a honeycomb.
    Rect box = Rect::none();
    for (const Points& piece : pieces) {
        box.include(boundsOf(piece).grown(1));
    }
    Points sites = sitesIn(pieces, count, seed);
    std::vector<Points> cells = cellsRound(sites, box);
    for (int round = 0; round < eveningRounds; ++round) {
        for (std::size_t i = 0; i < sites.size(); ++i) {
            sites[i] = middleOf(cells[i], pieces, sites[i]);
        }
        cells = cellsRound(sites, box);
    }
    std::erase_if(cells, [](const Points& cell) { return cell.size() < 3; });
    return cells;
}

} // namespace orb
