#pragma once

#include "engine/model/world/world.h"
#include "engine/physics/colliders.h"
#include "engine/physics/substep.h"
#include "engine/physics/surfaces.h"

namespace orb::physics {

/// Makes the Box2D bodies of one WorldSpace.
class BodyFactory {
public:
    BodyFactory(b2World& box2d, const Units& units, const Surfaces& surfaces, const Substep& substep)
        : box2d_(box2d), units_(units), surfaces_(surfaces), substep_(substep) {}

    /// Fills in `live`, which must stay where it is.
    void createBody(const World& world, LiveBody& live, const LiveBody& ground);

    void setDamping(const World& world, LiveBody& live) const;
    void attach(const World& world, Collider collider, LiveBody& owner, b2Body& body);

private:
    float dampingFor(double perSecond) const;

    b2World& box2d_;
    const Units& units_;
    const Surfaces& surfaces_;
    const Substep& substep_;
};

/// Its pose and motion as `authored` has them.
b2BodyDef definitionOf(const LiveBody& live, const Units& units);

/// Works out what gravity and the WorldSpace's Force do to it, and how tough it is.
void readSurroundings(const World& world, LiveBody& live, const Units& units);

Vec2 positionOf(const LiveBody& live, const Units& units);
/// In degrees.
double angleOf(const LiveBody& live);
/// The Body as Box2D now has it.
Element movedBody(const LiveBody& live, const Units& units);

} // namespace orb::physics
