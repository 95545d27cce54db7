#pragma once

#include "engine/base/result.h"
#include "engine/geometry/spline.h"

#include <string>

/// Spells knots: "x y" for a corner, "x y smooth", or either word and then the two tangents. Commas part
/// them.
namespace orb {

std::string formatCurve(const Knots& knots);

/// Fails for more knots than the limit, or numbers outside the world.
Result<Knots> parseCurve(std::string_view text);

} // namespace orb
