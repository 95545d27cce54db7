#include "engine/geometry/crossing.h"

#include "engine/geometry/sweep.h"

#include <set>

namespace orb {
namespace {

/// Shamos and Hoey: the first crossing is between edges that are neighbours on the sweep line.
class CrossingSweep {
public:
    explicit CrossingSweep(PointSpan polygon) : polygon_(polygon), places_(polygon.size()) {}

    bool crossesAt(std::size_t corner) {
        const std::array edges{sweep::edgeAt(polygon_, (corner + polygon_.size() - 1) % polygon_.size()),
                               sweep::edgeAt(polygon_, corner)};
        for (const sweep::Edge& edge : edges) {
            if (edge.to == polygon_[corner] && meetsPrevious(active_.erase(places_[edge.index]))) {
                return true;
            }
        }
        for (const sweep::Edge& edge : edges) {
            if (edge.from == polygon_[corner]) {
                const auto place = active_.insert(edge);
                places_[edge.index] = place;
                if (meetsPrevious(place) || meetsPrevious(std::next(place))) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    using Active = std::multiset<sweep::Edge, sweep::ByHeight>;

    bool meetsPrevious(Active::iterator place) const {
        if (place == active_.begin() || place == active_.end()) {
            return false;
        }
        const sweep::Edge& a = *std::prev(place);
        const sweep::Edge& b = *place;
        const std::size_t apart = std::max(a.index, b.index) - std::min(a.index, b.index);
        const bool shareACorner = apart == 1 || apart == polygon_.size() - 1;
        return !shareACorner && segmentsMeet(a.from, a.to, b.from, b.to);
    }

    PointSpan polygon_;
    Active active_;
    std::vector<Active::iterator> places_;
};

bool foldsBack(PointSpan polygon, std::size_t corner) {
    const Vec2 back = polygon[(corner + polygon.size() - 1) % polygon.size()] - polygon[corner];
    const Vec2 on = polygon[(corner + 1) % polygon.size()] - polygon[corner];
    return cross(back, on) == 0 && dot(back, on) > 0;
}

} // namespace

bool crossesItself(PointSpan polygon) {
    const Points corners = welded(polygon, true);
    if (corners.size() < 3) {
        return false;
    }
    const std::vector<std::size_t> order = sweep::cornerOrder(corners);
    if (std::ranges::adjacent_find(order, {}, [&](std::size_t i) { return corners[i]; }) != order.end()) {
        return true;
    }
    CrossingSweep line(corners);
    return std::ranges::any_of(order,
                               [&](std::size_t i) { return foldsBack(corners, i) || line.crossesAt(i); });
}

} // namespace orb
