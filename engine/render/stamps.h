#pragma once

#include "engine/image/image.h"

namespace orb {

enum class Stamp { Line, Gear, Dot, Ring, Cross };

inline constexpr int stampSide = 128; ///< In texels.

/// How much of a line's cell its bright core takes.
inline constexpr double lineCoreFraction = 0.4;

/// An image with one cell for each Stamp: white, so that it can be tinted, with a dark rim for contrast.
Image stampSheet();

} // namespace orb
