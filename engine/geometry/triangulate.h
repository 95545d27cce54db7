#pragma once

#include "engine/geometry/polygon.h"

namespace orb {

/// Indices of three corners, clockwise.
using Triangle = std::array<std::size_t, 3>;

/// Cuts a clockwise polygon that has no repeated point and does not cross itself. Takes O(n log n).
/// Any other input gives triangles that mean nothing, but does no harm.
std::vector<Triangle> triangulate(PointSpan polygon);

} // namespace orb
