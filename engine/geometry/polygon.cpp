#include "engine/geometry/polygon.h"

namespace orb {
namespace {

Vec2 after(PointSpan points, std::size_t index) {
    return points[index + 1 == points.size() ? 0 : index + 1];
}

std::size_t edgeCount(PointSpan points, bool closed) {
    return closed || points.size() < 2 ? points.size() : points.size() - 1;
}

bool onOppositeSides(double a, double b) {
    return (a > 0 && b < 0) || (a < 0 && b > 0);
}

} // namespace

double signedArea(PointSpan polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        twice += turn(polygon[0], polygon[i - 1], polygon[i]);
    }
    return twice / 2;
}

Vec2 centroid(PointSpan polygon) {
    Vec2 sum;
    double weights = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const double weight = turn(polygon[0], polygon[i - 1], polygon[i]);
        sum += (polygon[i - 1] + polygon[i] - polygon[0] * 2) * weight;
        weights += weight;
    }
    if (std::abs(weights) < 1e-12) {
        return polygon.empty() ? Vec2{} : boundsOf(polygon).centre();
    }
    return polygon[0] + sum / (3 * weights);
}

double polarMoment(PointSpan polygon) {
    double sum = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = after(polygon, i);
        sum += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b));
    }
    return std::abs(sum) / 12;
}

bool isConvex(PointSpan polygon) {
    // A corner may be this far inside its neighbours' chord, since rounding bends straight corners.
    constexpr double tolerance = 1e-3;
    const Points corners = welded(polygon, true);
    const double sense = signedArea(corners) < 0 ? -1 : 1;
    double turned = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 in = after(corners, i) - corners[i];
        const Vec2 out = corners[(i + 2) % corners.size()] - after(corners, i);
        const double bend = cross(in, out) * sense;
        if (bend < -tolerance * length(in + out)) {
            return false;
        }
        turned += std::abs(std::atan2(bend, dot(in, out)));
    }
    // A star or a very fine wave passes the test at each corner, but turns more than once in total.
    return corners.size() >= 3 && turned < toRadians(361);
}

bool isRectangle(PointSpan polygon) {
    if (polygon.size() != 4) {
        return false;
    }
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 in = normalized(polygon[(i + 1) % 4] - polygon[i]);
        const Vec2 out = normalized(polygon[(i + 2) % 4] - polygon[(i + 1) % 4]);
        if (std::abs(dot(in, out)) > 1e-3 || cross(in, out) == 0) {
            return false;
        }
    }
    return true;
}

bool contains(PointSpan polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = after(polygon, i);
        if ((a.y > point.y) != (b.y > point.y) && (turn(a, b, point) > 0) == (b.y > a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

void makeClockwise(Points& polygon) {
    // The margin keeps rounding from turning a polygon with no area round on every read.
    const Vec2 extent = polygon.empty() ? Vec2{} : boundsOf(polygon).size();
    if (signedArea(polygon) < -1e-12 * dot(extent, extent)) {
        std::reverse(polygon.begin() + 1, polygon.end());
    }
}

Points welded(PointSpan points, bool closed, double gap) {
    Points kept;
    kept.reserve(points.size());
    for (const Vec2 point : points) {
        if (kept.empty() || distance(kept.back(), point) > gap) {
            kept.push_back(point);
        }
    }
    while (closed && kept.size() > 1 && distance(kept.back(), kept.front()) <= gap) {
        kept.pop_back();
    }
    return kept;
}

Vec2 nearestOnSegment(Vec2 a, Vec2 b, Vec2 point) {
    const double squared = dot(b - a, b - a);
    return squared > 0 ? lerp(a, b, std::clamp(dot(point - a, b - a) / squared, 0.0, 1.0)) : a;
}

bool segmentsMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const auto touches = [](Vec2 from, Vec2 to, Vec2 point) {
        return turn(from, to, point) == 0 && Rect::between(from, to).contains(point);
    };
    if (!Rect::between(a, b).intersects(Rect::between(c, d))) {
        return false;
    }
    if (onOppositeSides(turn(a, b, c), turn(a, b, d)) && onOppositeSides(turn(c, d, a), turn(c, d, b))) {
        return true;
    }
    return touches(a, b, c) || touches(a, b, d) || touches(c, d, a) || touches(c, d, b);
}

EdgePoint nearestOnContour(PointSpan points, bool closed, Vec2 point) {
    EdgePoint best;
    for (std::size_t i = 0; i < edgeCount(points, closed); ++i) {
        const Vec2 nearest = nearestOnSegment(points[i], after(points, i), point);
        const double gap = distance(nearest, point);
        if (gap < best.distance) {
            best = {i, nearest, gap};
        }
    }
    return best;
}

bool contoursOverlap(PointSpan a, bool aIsClosed, PointSpan b, bool bIsClosed) {
    const Rect boundsOfB = boundsOf(b);
    if (!boundsOf(a).intersects(boundsOfB)) {
        return false;
    }
    if ((aIsClosed && contains(a, b[0])) || (bIsClosed && contains(b, a[0]))) {
        return true;
    }
    for (std::size_t i = 0; i < edgeCount(a, aIsClosed); ++i) {
        if (!Rect::between(a[i], after(a, i)).intersects(boundsOfB)) {
            continue;
        }
        for (std::size_t k = 0; k < edgeCount(b, bIsClosed); ++k) {
            if (segmentsMeet(a[i], after(a, i), b[k], after(b, k))) {
                return true;
            }
        }
    }
    return false;
}

Points regularPolygon(Vec2 centre, Vec2 firstCorner, int sides) {
    Points corners;
    corners.reserve(static_cast<std::size_t>(sides));
    for (int i = 0; i < sides; ++i) {
        const Vec2 axis = direction(360.0 * i / sides);
        corners.push_back(centre + firstCorner * axis.x + perpendicular(firstCorner) * axis.y);
    }
    return corners;
}

Points clipped(PointSpan convex, PointSpan window) {
    Points result(convex.begin(), convex.end());
    for (std::size_t side = 0; side < window.size(); ++side) {
        Points kept;
        for (std::size_t i = 0; i < result.size(); ++i) {
            const double here = turn(window[side], after(window, side), result[i]);
            const double there = turn(window[side], after(window, side), after(result, i));
            if (here >= 0) {
                kept.push_back(result[i]);
            }
            if (onOppositeSides(here, there)) {
                kept.push_back(lerp(result[i], after(result, i), here / (here - there)));
            }
        }
        result = std::move(kept);
    }
    return result;
}

} // namespace orb
