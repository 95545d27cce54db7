#pragma once

#include "engine/model/world.h"
#include "engine/physics/live.h"
#include "engine/physics/units.h"

namespace orb::physics {

/// A Joint as it was at the start, for writing down what its Bodies' places no longer tell.
struct LiveJoint {
    ElementPtr authored;
    Vec2 anchorA; ///< In pixels on its Body.
    Vec2 anchorB;
    double length = 0;
    b2Joint* live = nullptr; ///< Null while neither Body can move.
    bool isConnected = false;

    LiveJoint(const World& world, Id id);

    /// The Joint as it stands with its Bodies where `world` has them.
    Element in(const World& world) const;

    b2Joint* create(const LiveBody& a, const LiveBody& b, const Units& units) const;
};

/// Holds a point of `body` to the same point of `anchor`, free to turn.
b2Joint* createHinge(b2Body& anchor, b2Vec2 onAnchor, b2Body& body, b2Vec2 onBody);

} // namespace orb::physics
