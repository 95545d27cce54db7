#pragma once

#include "engine/model/world.h"
#include "engine/physics/colliders.h"
#include "engine/physics/surfaces.h"

namespace orb::physics {

/// Makes the Box2D bodies of one WorldSpace.
class BodyFactory {
public:
    BodyFactory(b2World& box2d, const Units& units, const Surfaces& surfaces, float stepSeconds)
        : box2d_(box2d), units_(units), surfaces_(surfaces), stepSeconds_(stepSeconds) {}

    /// Fills in `ground`, which must stay where it is. Joints hang from its body, which has no shape.
    void createGround(const World& world, LiveBody& ground);

    /// Fills in `live`, which must stay where it is.
    void createBody(const World& world, LiveBody& live, const LiveBody& ground, bool withShapes);

    /// Follows the adding, changing or removing of one Shape of the ground.
    void refitGround(const World& world, LiveBody& ground, Id shape);

    void setDamping(const World& world, LiveBody& live) const;

private:
    void attach(const World& world, const Collider& collider, LiveBody& owner, b2Body& body);
    float dampingFor(double perSecond) const;

    b2World& box2d_;
    const Units& units_;
    const Surfaces& surfaces_;
    float stepSeconds_;
    b2Body* laterGround_ = nullptr; ///< Takes the Shapes that come after the start.
    std::size_t laterFixtures_ = 0;
};

/// Its pose and motion as `authored` has them.
b2BodyDef definitionOf(const LiveBody& live, const Units& units);

/// Works out what gravity and the WorldSpace's Force do to it, and how tough it is.
void readSurroundings(const World& world, LiveBody& live, const Units& units);

/// The Body as Box2D now has it.
Element movedBody(const LiveBody& live, const Units& units);

} // namespace orb::physics
