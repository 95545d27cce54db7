#pragma once

#include "engine/physics/live.h"
#include "engine/physics/simulation.h"
#include "engine/physics/units.h"

namespace orb::physics {

/// By the two Shapes, the lower ID first, however many pieces they have.
using TouchMap = std::map<std::pair<Id, Id>, Touch>;

/// From fixture A's Shape to B's. A Sensor has no point of contact, and gets one between the two.
Touch touchOf(b2Contact& contact, const Units& units);
Touch overlapOf(b2Fixture* a, b2Fixture* b, const Units& units);

/// Adds a touch, or its impulse to one that is there.
void addTouch(TouchMap& touches, const Touch& touch);

/// Those whose boxes meet the area.
std::vector<b2Fixture*> fixturesIn(const b2World& world, const b2AABB& area);

} // namespace orb::physics
