#pragma once

#include "engine/geometry/polygon.h"

namespace orb {

/// Divides the box round clockwise convex pieces into clockwise convex cells, each of which holds a
/// similar, but not the same, share of the pieces. The same seed gives the same cells.
std::vector<Points> voronoiCells(std::span<const Points> pieces, int count, unsigned seed);

} // namespace orb
