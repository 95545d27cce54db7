#include "engine/geometry/curves.h"

#include <algorithm>

namespace orb {

namespace {

Points asLine(PointSpan points, bool closed) {
    Points line(points.begin(), points.end());
    if (closed && !line.empty()) {
        line.push_back(line.front());
    }
    return line;
}

/// Douglas-Peucker simplification. Boost 1.74's version does not compile with Clang 20 or later.
Points thinned(const Points& line, double tolerance) {
    if (line.size() < 3) {
        return line;
    }
    Points kept{line.front()};
    std::size_t first = 0;
    std::vector<std::size_t> ends{line.size() - 1};
    while (!ends.empty()) {
        const std::size_t last = ends.back();
        std::size_t furthest = last;
        double widest = std::max(tolerance, 0.0);
        for (std::size_t i = first + 1; i < last; ++i) {
            const double gap = distance(line[i], nearestOnSegment(line[first], line[last], line[i]));
            if (gap > widest) {
                widest = gap;
                furthest = i;
            }
        }
        if (furthest == last) {
            kept.push_back(line[last]);
            first = last;
            ends.pop_back();
        } else {
            ends.push_back(furthest);
        }
    }
    return kept;
}

Points withCornersCut(PointSpan points, bool closed) {
    const Points line = asLine(points, closed);
    Points cut;
    for (std::size_t i = 1; i < line.size(); ++i) {
        cut.push_back(lerp(line[i - 1], line[i], i == 1 && !closed ? 0 : 0.25));
        cut.push_back(lerp(line[i - 1], line[i], i + 1 == line.size() && !closed ? 1 : 0.75));
    }
    return cut;
}

void addRoundCorner(Points& result, Vec2 before, Vec2 corner, Vec2 after, double radius) {
    constexpr double degreesInAStep = 15;
    const Vec2 in = normalized(corner - before);
    const double bend = std::remainder(angleOf(after - corner) - angleOf(in), 360);
    if (std::abs(bend) <= degreesInAStep + 1 || std::abs(bend) > 175) {
        result.push_back(corner);
        return;
    }
    const double slope = std::tan(toRadians(std::abs(bend)) / 2);
    const double setback =
        std::min({radius * slope, distance(before, corner) / 2, distance(corner, after) / 2});
    const Vec2 start = corner - in * setback;
    const Vec2 centre = start + perpendicular(in) * std::copysign(setback / slope, bend);
    const int steps = static_cast<int>(std::ceil(std::abs(bend) / degreesInAStep - 1e-6));
    for (int i = 0; i <= steps; ++i) {
        result.push_back(centre + direction(angleOf(start - centre) + bend * i / steps) * (setback / slope));
    }
}

} // namespace

Points simplified(PointSpan points, bool closed, double tolerance) {
    Points start(points.begin(), points.end());
    if (closed && !start.empty()) {
        // The first point always stays, so it should be a real corner.
        const Vec2 middle = boundsOf(start).centre();
        std::ranges::rotate(
            start, std::ranges::max_element(start, {}, [&](Vec2 point) { return distance(point, middle); }));
    }
    return welded(thinned(asLine(start, closed), tolerance), closed);
}

Points smoothed(PointSpan points, bool closed) {
    return points.size() < 3 ? Points(points.begin(), points.end())
                             : withCornersCut(withCornersCut(points, closed), closed);
}

Points withRoundCorners(PointSpan points, bool closed, double radius) {
    const Points corners = welded(points, closed);
    const std::size_t count = corners.size();
    Points result;
    for (std::size_t i = 0; i < count; ++i) {
        if (!closed && (i == 0 || i + 1 == count)) {
            result.push_back(corners[i]);
        } else {
            addRoundCorner(result, corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count],
                           radius);
        }
    }
    return welded(result, closed, 0.01);
}

std::vector<Station> stationsAlong(PointSpan points, bool closed, int count) {
    const Points line = asLine(welded(points, closed), closed);
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        total += distance(line[i - 1], line[i]);
    }
    std::vector<Station> stations;
    std::size_t edge = 0;
    double passed = 0;
    for (int i = 0; i < count && total > 0; ++i) {
        const double wanted = total * i / std::max(closed ? count : count - 1, 1);
        while (edge + 2 < line.size() && passed + distance(line[edge], line[edge + 1]) < wanted) {
            passed += distance(line[edge], line[edge + 1]);
            ++edge;
        }
        const Vec2 along = normalized(line[edge + 1] - line[edge]);
        stations.push_back({line[edge] + along * (wanted - passed), angleOf(along)});
    }
    return stations;
}

double lengthOfLine(PointSpan points) {
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        sum += distance(points[i - 1], points[i]);
    }
    return sum;
}

} // namespace orb
