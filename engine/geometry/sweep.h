#pragma once

#include "engine/geometry/polygon.h"

#include <numeric>

/// Helpers for the algorithms that sweep a polygon along X.
namespace orb::sweep {

/// An edge, from the end that the sweep reaches first.
struct Edge {
    Vec2 from;
    Vec2 to;
    std::size_t index = 0;
};

/// Orders edges that the sweep line meets at once, and that do not cross, by rising Y.
struct ByHeight {
    bool operator()(const Edge& a, const Edge& b) const {
        double side = 0;
        if (a.from == b.from) {
            side = turn(a.from, a.to, b.to);
        } else if (a.from < b.from) {
            side = turn(a.from, a.to, b.from);
        } else {
            side = -turn(b.from, b.to, a.from);
        }
        return side != 0 ? side > 0 : a.index < b.index;
    }
};

/// The edge that starts at corner `index`.
inline Edge edgeAt(PointSpan polygon, std::size_t index) {
    const auto [from, to] = std::minmax(polygon[index], polygon[(index + 1) % polygon.size()]);
    return {from, to, index};
}

/// The corners' indices, in the order in which the sweep reaches them.
inline std::vector<std::size_t> cornerOrder(PointSpan polygon) {
    std::vector<std::size_t> order(polygon.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) { return polygon[a] < polygon[b]; });
    return order;
}

} // namespace orb::sweep
