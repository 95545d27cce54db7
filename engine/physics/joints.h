#pragma once

#include "engine/model/world/world.h"
#include "engine/physics/live.h"
#include "engine/physics/simulation.h"
#include "engine/physics/units.h"

namespace orb::physics {

/// A Joint as it was at the start, for writing down what its Bodies' places no longer tell.
struct LiveJoint {
    ElementPtr authored;
    std::optional<Springiness> springiness; ///< In place of its Frequency and DampingRatio.
    Vec2 anchorA;                           ///< In pixels on its Body.
    Vec2 anchorB;
    double length = 0;
    double restAngle = 0;
    b2Joint* live = nullptr;               ///< Null while neither Body can move.
    std::array<const LiveBody*, 2> ends{}; ///< While it is connected.
    bool isConnected = false;
    double force = 0; ///< The mean over the last step, in the model's units. Kept only if it can break.

    LiveJoint(const World& world, ElementPtr joint, std::optional<Springiness> spring = {});

    const Joint& data() const { return authored->as<Joint>(); }

    /// The Joint as it stands with its Bodies where `world` has them.
    Element in(const World& world) const;

    b2Joint* create(const LiveBody& a, const LiveBody& b, const Units& units) const;

    /// Gives Box2D the motor that `authored` now has. `split` is that of the Substep.
    void retune(const Units& units, int split) const;
};

/// Holds a point of `body` to the same point of `anchor`, free to turn.
b2Joint* createHinge(b2Body& anchor, b2Vec2 onAnchor, b2Body& body, b2Vec2 onBody);

} // namespace orb::physics
