#pragma once

#include <box2d/box2d.h>

/// Box2D keeps a gap between polygons, which its search for impacts needs. These functions take that gap out
/// of the Shape of a moving Body, so that Shapes which are drawn flush rest flush.
namespace orb::physics {

/// How far each solid reaches past its drawn contour, in metres. The solver lets two solids overlap by twice
/// this distance.
inline constexpr float restingOverlap = b2_linearSlop / 2;

/// The gap that Box2D keeps between the cores of two resting polygons, in metres.
inline constexpr float polygonGap = 3 * b2_linearSlop;

/// The polygon with its sides moved in by `depth` metres, or by less if it is thin.
b2PolygonShape shrunk(const b2PolygonShape& drawn, float depth);

/// A smaller polygon whose skin reaches the contour of `drawn`. At a sharp or thin part, it reaches up to
/// 0.015 m further.
b2PolygonShape coreOf(const b2PolygonShape& drawn);

} // namespace orb::physics
