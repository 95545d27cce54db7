#pragma once

#include "engine/model/world/world.h"
#include "engine/physics/coupling.h"
#include "engine/physics/live.h"
#include "engine/physics/simulation.h"
#include "engine/physics/units.h"

namespace orb::physics {

/// A Joint in the simulation. It keeps the initial values that its Bodies' poses no longer imply.
struct LiveJoint {
    ElementPtr authored;
    std::optional<Springiness> springiness; ///< If set, replaces the Frequency and DampingRatio.
    Vec2 anchorA;                           ///< Each anchor is in pixels, in its Body's frame.
    Vec2 anchorB;
    double length = 0;
    double restAngle = 0;
    b2Joint* live = nullptr;               ///< Null while neither Body can move.
    std::shared_ptr<Coupling> coupling;    ///< Set for a Pulley or a Gear that is connected.
    std::array<const LiveBody*, 2> ends{}; ///< The two Bodies, while the Joint is connected.
    bool isConnected = false;
    /// The mean force over the last step, in the model's units. Kept only for a breakable Joint.
    double force = 0;

    LiveJoint(const World& world, ElementPtr joint, std::optional<Springiness> spring = {});

    const Joint& data() const { return authored->as<Joint>(); }

    /// Returns the Joint's Element, updated for the poses that its Bodies have in `world`.
    Element in(const World& world) const;

    b2Joint* create(const LiveBody& a, const LiveBody& b, const Units& units);

    /// Gives Box2D the motor settings of `authored`. `split` is `Substep::split`.
    void retune(const Units& units, int split) const;
};

/// Holds a point of `body` to the same point of `anchor`, free to turn.
b2Joint* createHinge(b2Body& anchor, b2Vec2 onAnchor, b2Body& body, b2Vec2 onBody);

} // namespace orb::physics
