#pragma once

#include "engine/model/elements/element.h"

#include <box2d/box2d.h>

#include <map>
#include <set>

/// What the simulation knows of Bodies and Shapes beyond what Box2D does.
namespace orb::physics {

enum class BodyRole { Ground, Fixed, Manual, Pinwheel, Free };

/// How a script has moved a Manual Body, which gets there in the next step so that it pushes and carries.
enum class Drive { None, Placed, Gliding };

/// In metres and radians.
struct Pose {
    b2Vec2 position{0, 0};
    float angle = 0;
};

struct LiveBody;

struct LiveShape {
    const LiveBody* owner = nullptr;
    Id id = Id::None;
    b2Fixture* fixture = nullptr;
    std::shared_ptr<const b2Shape> drawn; ///< Where the fixture's shape differs from it by a skin.
    ElementPtr zone;                      ///< The Shape, if it is a zone.
    int material = 0;                     ///< See `Surfaces::keyOf`.
    float friction = 0;
    float elasticity = 0;
    b2Vec2 surfaceVelocity{0, 0};
    int group = 0;
    LayerSet layers;
    LayerSet mask;
    bool isOneWay = false;

    /// Fills ground whose contour is made of edges. It only pushes out what is buried in it, since
    /// its seams would snag what slides past.
    bool isFilling = false;
};

struct LiveBody {
    struct Motion {
        b2Vec2 position{0, 0};
        b2Vec2 velocity{0, 0};
        float spin = 0;
        float angle = 0;
    };

    // What every step reads of every Body comes first, so that it lies in few cache lines.
    b2Body* body = nullptr;
    BodyRole role = BodyRole::Ground;
    Drive drive = Drive::None; ///< If it has one, `start` is where it goes.
    double toughness = infinity;
    b2Vec2 acceleration{0, 0}; ///< By gravity and `push`, where it now is.
    b2Vec2 force{0, 0};        ///< For the next step.
    float torque = 0;
    float pullShare = 1; ///< How many substeps' worth of `acceleration` and `force` it gets in this one.
    /// In this substep, it is free of all else, and takes the pull of a whole split substep at its start.
    /// So its path is the same however finely other Bodies need the step split.
    bool isCoasting = false;
    bool isInFlight = false;  ///< See `FastBodies`.
    bool isDisturbed = false; ///< Whether a script or a zone works on it in this substep.
    bool isStale = false;     ///< Whether it may have moved since the World was last told.
    bool hasMoved = false;    ///< Whether it may have moved since `Simulation::takeMoved`.
    Motion stepStart;         ///< Before this substep.
    Motion lastDrive;         ///< The velocity and spin that a drive added in the last step.
    double turns = 0;         ///< Whole turns that have been taken off the body's angle.

    ElementPtr authored;
    b2Vec2 gravity{0, 0};    ///< Outside any zone.
    b2Vec2 push{0, 0};       ///< The acceleration by the WorldSpace's Force.
    double gravityScale = 1; ///< 0 in a world without gravity.
    std::set<Id> zones;      ///< Among its Shapes.
    b2BodyDef start;         ///< Motion is told as the change from this, so what has not moved stays exact.
    Vec2 shifted;            ///< How far the origin has moved since then, in pixels.
    bool isHeld = false;     ///< It stands as a fixed point, and keeps its velocity for later.
    Vec2 birthplace;         ///< In pixels. See `Crowds` for these three.
    double crowdReach = 0;   ///< In pixels; 0 unless it is crowded.
    bool isWaiting = false;
    std::multimap<Id, LiveShape> pieces; ///< What its fixtures point to.

    bool isDynamic() const { return role == BodyRole::Pinwheel || role == BodyRole::Free; }

    bool isActive() const { return body->IsAwake() && body->IsEnabled(); }

    b2Vec2 accelerationNow() const { return pullShare * acceleration; }
};

inline const LiveShape& shapeOf(const b2Fixture* fixture) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D's convention.
    return *reinterpret_cast<const LiveShape*>(const_cast<b2Fixture*>(fixture)->GetUserData().pointer);
}

} // namespace orb::physics
