#pragma once

#include <box2d/box2d.h>

#include <vector>

/// Makes polygons that Box2D takes without an assertion.
namespace orb::physics {

/// Points in metres.
using Path = std::vector<b2Vec2>;

b2Vec2 unitFrom(b2Vec2 from, b2Vec2 to);

/// Drops corners until each one left stands clear of the chord between its neighbours.
Path clearCorners(Path corners);

/// `corners` must be three to eight points returned by `clearCorners`.
b2PolygonShape polygonOf(const Path& corners);

} // namespace orb::physics
