#pragma once

#include "engine/physics/live.h"

#include <box2d/b2_distance.h>

/// Questions about Box2D's fixtures. Points are in metres, in Box2D's world.
namespace orb::physics {

/// The fixture's shape as the designer drew it, without the skin.
const b2Shape& drawnShapeOf(b2Fixture& fixture);

/// The corners of the drawn shape in its body's frame. A disc has one corner and a radius.
b2DistanceProxy contourOf(b2Fixture& fixture);

/// The point of the drawn shape that lies furthest along the unit vector `direction`.
b2Vec2 furthestPoint(b2Fixture& fixture, b2Vec2 direction);
b2Vec2 centreOf(b2Fixture& fixture);

/// The box round the body's fixtures and origin, at its present pose.
b2AABB boxOf(const b2Body& body);

/// Returns the fixtures whose boxes meet `area`.
std::vector<b2Fixture*> fixturesIn(const b2World& world, const b2AABB& area);

void wakeAllNear(const b2Fixture& fixture);

/// Whether a solid fixture of the body touched another when Box2D last looked.
bool touchesAnything(const b2Body& body);

} // namespace orb::physics
