#pragma once

#include <box2d/box2d.h>

/// Box2D keeps a gap between polygons, which its search for impacts needs. These functions take that gap out
/// of the Shape of a moving Body, so that Shapes which are drawn flush rest flush.
namespace orb::physics {

/// How far each solid reaches past its drawn contour, in metres. The solver lets two solids overlap by twice
/// this distance.
inline constexpr float restingOverlap = b2_linearSlop / 2;

/// A smaller polygon whose skin reaches the contour of `drawn`. At a sharp or thin part, it reaches up to
/// 0.015 m further.
b2PolygonShape coreOf(const b2PolygonShape& drawn);

} // namespace orb::physics
