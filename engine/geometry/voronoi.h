#pragma once

#include "engine/geometry/polygon.h"

namespace orb {

/// Divides the bounding box of clockwise convex `pieces` into clockwise convex cells. Each cell holds a
/// roughly equal share of the pieces' area. The same seed gives the same cells.
std::vector<Points> voronoiCells(std::span<const Points> pieces, int count, unsigned seed);

} // namespace orb
