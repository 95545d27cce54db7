#pragma once

#include "engine/geometry/polygon.h"

#include <functional>
#include <optional>

/// Areas made of other areas. Each result is a list of clockwise polygons that have no holes and do not
/// touch themselves: one that would have a hole is cut through it. Points are rounded to 0.0001.
namespace orb {

using Polygons = std::vector<Points>;

enum class Boolean { Union, Difference, Intersection };

/// A contour may run either way, and may cross itself.
Polygons combined(const Polygons& subject, const Polygons& other, Boolean how);

/// The solid cells of a grid, in units of a cell. Contours stray from them by up to `tolerance`.
/// None if they are too ragged to be of use.
std::optional<Polygons> traced(int width, int height, const std::function<bool(int x, int y)>& isSolid,
                               double tolerance);

} // namespace orb
