#pragma once

#include "engine/geometry/polygon.h"

#include <functional>
#include <optional>

/// Boolean operations on polygons. Each result is a list of clockwise polygons that have no holes and do not
/// touch themselves: a polygon that would have a hole is cut through the hole. Points are rounded to 0.0001.
namespace orb {

using Polygons = std::vector<Points>;

enum class Boolean { Union, Difference, Intersection };

/// The input polygons may have either winding, and may cross themselves.
Polygons combined(const Polygons& subject, const Polygons& other, Boolean how);

/// Traces the solid cells of a grid, in units of a cell. The contours stray from the cells by up to
/// `tolerance`. Returns nothing if the cells are too ragged to be of use.
std::optional<Polygons> traced(int width, int height, const std::function<bool(int x, int y)>& isSolid,
                               double tolerance);

} // namespace orb
