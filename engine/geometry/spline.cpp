#include "engine/geometry/spline.h"

#include <algorithm>

namespace orb {
namespace {

/// De Casteljau's construction with a fraction for each round. Mixed fractions give the controls of a part.
Vec2 blossom(const Bezier& curve, double first, double second, double third) {
    const auto& [a, b, c, d] = curve.controls;
    const Vec2 middle = lerp(b, c, first);
    return lerp(lerp(lerp(a, b, first), middle, second), lerp(middle, lerp(c, d, first), second), third);
}

Vec2 inTenThousandths(Vec2 point) {
    return Vec2{std::round(point.x * 1e4), std::round(point.y * 1e4)} / 1e4 + Vec2{};
}

} // namespace

Vec2 Bezier::at(double fraction) const {
    return blossom(*this, fraction, fraction, fraction);
}

Bezier Bezier::part(double from, double to) const {
    return {{at(from), blossom(*this, from, from, to), blossom(*this, from, to, to), at(to)}};
}

Points Bezier::flattened(std::size_t mostEdges) const {
    constexpr double tolerance = 0.05;
    const auto& [a, b, c, d] = controls;
    const auto isOnChord = [&](Vec2 control) {
        return distance(nearestOnSegment(controls[0], controls[3], control), control) < tolerance;
    };
    // Wang's bound on how many edges are needed.
    const double bend = std::max(length(a - b * 2 + c), length(b - c * 2 + d));
    const double edges =
        isOnChord(b) && isOnChord(c)
            ? 1
            : std::min(std::ceil(std::sqrt(0.75 * bend / tolerance)), static_cast<double>(mostEdges));
    Points points{a};
    for (int i = 1; i < edges; ++i) {
        points.push_back(inTenThousandths(at(i / edges)));
    }
    points.push_back(d);
    return points;
}

Spline Spline::withCorners(PointSpan points, bool isClosed) {
    Spline spline{.isClosed = isClosed};
    std::ranges::transform(points, std::back_inserter(spline.knots), [](Vec2 point) { return Knot{point}; });
    return spline;
}

Tangents Spline::tangentsAt(std::size_t knot) const {
    const Knot& own = knots[knot];
    const bool isEnd = !isClosed && (knot == 0 || knot + 1 == knots.size());
    if (own.tangents || !own.isSmooth || isEnd) {
        return own.tangents.value_or(Tangents{});
    }
    const Vec2 arriving = own.at - knots[(knot + knots.size() - 1) % knots.size()].at;
    const Vec2 leaving = knots[(knot + 1) % knots.size()].at - own.at;
    const Vec2 sum = normalized(arriving) + normalized(leaving);
    // An arc that turns by φ has handles of its chord over 3 cos²(φ/4), and `sum` is 2 cos(φ/2) long.
    const Vec2 heading = normalized(sum) * (4 / (6 + 3 * length(sum)));
    // A far neighbour must not swell the curve round a tight bend.
    const double longest = 3 * std::min(length(arriving), length(leaving));
    return {heading * -std::min(length(arriving), longest), heading * std::min(length(leaving), longest)};
}

Bezier Spline::span(std::size_t index) const {
    const std::size_t next = (index + 1) % knots.size();
    const Vec2 from = knots[index].at;
    const Vec2 to = knots[next].at;
    return {{from, from + tangentsAt(index).after, to + tangentsAt(next).before, to}};
}

Points Spline::pointsOfSpan(std::size_t index) const {
    return span(index).flattened(std::clamp<std::size_t>(99'999 / spanCount(), 1, 128));
}

Points Spline::flattened() const {
    Points points;
    for (std::size_t i = 0; i < spanCount(); ++i) {
        const Points own = pointsOfSpan(i);
        points.insert(points.end(), own.begin(), own.end() - 1);
    }
    if (!isClosed && !knots.empty()) {
        points.push_back(knots.back().at);
    }
    return points;
}

std::size_t Spline::insertNear(Vec2 point) {
    std::size_t index = 0;
    EdgePoint nearest;
    for (std::size_t i = 0; i < spanCount(); ++i) {
        if (const EdgePoint found = nearestOnContour(pointsOfSpan(i), false, point);
            found.distance < nearest.distance) {
            std::tie(index, nearest) = std::pair(i, found);
        }
    }
    const Bezier whole = span(index);
    Knot added{nearest.point, !whole.isStraight()};
    const std::size_t next = (index + 1) % knots.size();
    if (added.isSmooth && (knots[index].tangents || knots[next].tangents)) {
        const double fraction = fractionAlong(pointsOfSpan(index), nearest);
        const auto first = whole.part(0, fraction).controls;
        const auto second = whole.part(fraction, 1).controls;
        knots[index].tangents = {tangentsAt(index).before, first[1] - first[0]};
        knots[next].tangents = {second[2] - second[3], tangentsAt(next).after};
        added = {second[0], true, Tangents{first[2] - first[3], second[1] - second[0]}};
    }
    knots.insert(knots.begin() + static_cast<std::ptrdiff_t>(index + 1), added);
    return index + 1;
}

void Spline::reverse() {
    std::reverse(knots.begin() + (isClosed && !knots.empty() ? 1 : 0), knots.end());
    for (Knot& knot : knots) {
        if (knot.tangents) {
            std::swap(knot.tangents->before, knot.tangents->after);
        }
    }
}

Spline Spline::mapped(const Transform& map) const {
    Spline result = *this;
    for (Knot& knot : result.knots) {
        knot.at = inTenThousandths(map(knot.at));
        if (knot.tangents) {
            knot.tangents = {inTenThousandths(map.vector(knot.tangents->before)),
                             inTenThousandths(map.vector(knot.tangents->after))};
        }
    }
    return result;
}

double fractionAlong(PointSpan flattened, const EdgePoint& place) {
    const double edge = distance(flattened[place.edge], flattened[place.edge + 1]);
    const double within = edge > 0 ? distance(flattened[place.edge], place.point) / edge : 0;
    return (static_cast<double>(place.edge) + within) / static_cast<double>(flattened.size() - 1);
}

} // namespace orb
