#pragma once

#include "engine/geometry/polygon.h"

namespace orb {

/// Whether edges cross or touch anywhere but at the corner that they share. A point that is
/// given twice in a row counts once. Takes O(n log n).
bool crossesItself(PointSpan polygon);

} // namespace orb
