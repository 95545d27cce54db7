#pragma once

#include "engine/model/world.h"
#include "engine/physics/colliders.h"

#include <deque>

namespace orb::physics {

/// Makes the Box2D bodies of one WorldSpace, and owns what their fixtures point to.
class BodyFactory {
public:
    BodyFactory(b2World& box2d, const Units& units, float stepSeconds)
        : box2d_(box2d), units_(units), stepSeconds_(stepSeconds) {}

    /// Fills in `ground`, which must stay where it is. Joints hang from its body, which has no shape.
    void createGround(const World& world, LiveBody& ground);

    /// Fills in `live`, which must stay where it is.
    void createBody(const World& world, LiveBody& live, const LiveBody& ground, bool withShapes);

private:
    void attach(const World& world, const Collider& collider, const LiveBody& owner, b2Body& body);
    float dampingFor(double perSecond) const;

    b2World& box2d_;
    const Units& units_;
    float stepSeconds_;
    std::deque<LiveShape> shapes_;
};

/// The Body as Box2D now has it.
Element movedBody(const LiveBody& live, const Units& units);

} // namespace orb::physics
