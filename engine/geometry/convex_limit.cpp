#include "engine/geometry/convex_limit.h"

namespace orb {

namespace {

/// The points with `dot(normal, point) >= offset`.
struct HalfPlane {
    Vec2 normal;
    double offset;

    double depthOf(Vec2 point) const { return dot(normal, point) - offset; }
};

/// The side of a directed line on which a clockwise polygon lies, shrunk by `margin`.
HalfPlane insideOf(Vec2 from, Vec2 to, double margin) {
    const Vec2 normal = perpendicular(normalized(to - from));
    return {normal, dot(normal, from) + margin};
}

} // namespace

Vec2 nearestConvexPlace(PointSpan polygon, std::size_t corner, Vec2 wanted) {
    // Keeps clear of the limit by more than rounding can undo.
    constexpr double margin = 0.01;
    Points others;
    for (std::size_t i = 1; i < polygon.size(); ++i) {
        others.push_back(polygon[(corner + i) % polygon.size()]);
    }
    others = welded(others, true);
    if (others.size() < 2) {
        return polygon[corner];
    }

    // The corner must stay outside its neighbours' chord, and inside the edges that lead up to them.
    std::vector limits{insideOf(others.front(), others.back(), others.size() == 2 ? 1 : margin)};
    if (others.size() > 2) {
        limits.push_back(insideOf(others[0], others[1], margin));
        limits.push_back(insideOf(others[others.size() - 2], others.back(), margin));
    }

    Points candidates{wanted};
    for (const HalfPlane& a : limits) {
        candidates.push_back(wanted - a.normal * a.depthOf(wanted));
        for (const HalfPlane& b : limits) {
            if (const double sine = cross(a.normal, b.normal); sine > 1e-9) {
                candidates.push_back(
                    (perpendicular(a.normal) * b.offset - perpendicular(b.normal) * a.offset) / sine);
            }
        }
    }
    std::erase_if(candidates, [&](Vec2 point) {
        return std::ranges::any_of(
            limits, [&](const HalfPlane& limit) { return limit.depthOf(point) < -margin / 10; });
    });
    const auto nearest =
        std::ranges::min_element(candidates, {}, [&](Vec2 point) { return distance(point, wanted); });
    return nearest == candidates.end() ? polygon[corner] : *nearest;
}

} // namespace orb
