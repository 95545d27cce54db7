#pragma once

#include "engine/geometry/polygon.h"

namespace orb {

/// Clockwise convex pieces, of at most `mostCorners` each, that together cover a clockwise polygon
/// which does not cross itself. The default is the most that Box2D takes.
std::vector<Points> convexPieces(PointSpan polygon, std::size_t mostCorners = 8);

} // namespace orb
