#pragma once

#include "engine/geometry/rect.h"

#include <span>

namespace orb {

/// The corners of a polygon, or the points of a line, in order.
using PointSpan = std::span<const Vec2>;

/// Positive when the points run clockwise on screen.
double signedArea(PointSpan polygon);

/// The centre of the area, or of the bounds when there is no area.
Vec2 centroid(PointSpan polygon);

/// The integral of squared distance from the origin over the area.
double polarMoment(PointSpan polygon);

/// Straight corners count as convex. Either direction is accepted.
bool isConvex(PointSpan polygon);

/// Whether the polygon has four right angles, at any rotation.
bool isRectangle(PointSpan polygon);
bool contains(PointSpan polygon, Vec2 point);

/// Turns an anticlockwise polygon round, keeping its first point first.
void makeClockwise(Points& polygon);

/// Drops each point that is within `gap` of the last one kept.
Points welded(PointSpan points, bool closed, double gap = 0);

Vec2 nearestOnSegment(Vec2 a, Vec2 b, Vec2 point);

/// Whether two segments share a point.
bool segmentsMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

struct EdgePoint {
    std::size_t edge = 0; ///< The index of the point that the edge starts at.
    Vec2 point;
    double distance = infinity;
};

EdgePoint nearestOnContour(PointSpan points, bool closed, Vec2 point);

/// Whether the edges of `a` and `b` meet, or a closed contour contains the other contour.
bool contoursOverlap(PointSpan a, bool aIsClosed, PointSpan b, bool bIsClosed);

/// Returns a clockwise polygon. `firstCorner` is the offset of its first corner from `centre`.
Points regularPolygon(Vec2 centre, Vec2 firstCorner, int sides);

/// The part of a convex polygon that lies inside a clockwise convex window.
Points clipped(PointSpan convex, PointSpan window);

} // namespace orb
