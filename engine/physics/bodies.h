#pragma once

#include "engine/model/tiles/tile_shapes.h"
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

    /// Creates the Box2D body and fills in `live`, whose address must not change afterwards.
    void createBody(const World& world, LiveBody& live, const LiveBody& ground);

    void setDamping(const World& world, LiveBody& live) const;
    Pieces::iterator attach(const World& world, Collider collider, LiveBody& owner, b2Body& body);
    /// Makes the fixtures for one Shape of a TileMap. `origin` is where `body` is, in the Shape's
    /// coordinates.
    std::vector<Pieces::iterator> attach(const World& world, const Element& map, const TileShape& shape,
                                         Vec2 origin, LiveBody& owner, b2Body& body);

private:
    float dampingFor(double perSecond) const;

    b2World& box2d_;
    const Units& units_;
    const Surfaces& surfaces_;
    const Substep& substep_;
};

/// Returns a Box2D definition with the pose and motion of `live.authored`.
b2BodyDef definitionOf(const LiveBody& live, const Units& units);

/// Sets the gravity, the push of the WorldSpace's Force, and the toughness in `live`.
void updateLiveValues(const World& world, LiveBody& live, const Units& units);

Vec2 positionOf(const LiveBody& live, const Units& units);
/// Returns the Body's Angle in degrees.
double angleOf(const LiveBody& live);
/// Returns the Body's Element with the pose and motion that Box2D now has.
Element movedBody(const LiveBody& live, const Units& units);

} // namespace orb::physics
