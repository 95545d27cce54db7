#pragma once

#include "engine/geometry/polygon.h"

namespace orb {

/// Returns the place nearest to `wanted` to which one corner of a convex, clockwise polygon can move while
/// the polygon stays convex and clockwise. A corner with no room keeps its present place.
Vec2 nearestConvexPlace(PointSpan polygon, std::size_t corner, Vec2 wanted);

} // namespace orb
