#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/elements/element.h"

#include <box2d/box2d.h>

#include <map>
#include <set>

/// What the simulation knows of Bodies and Shapes beyond what Box2D does.
namespace orb::physics {

enum class BodyRole { Ground, Fixed, Manual, RotationOnly, Free };

/// How a script has moved a Manual Body, which gets there in the next step so that it pushes and carries.
enum class Drive { None, Placed, Gliding };

/// A position in metres and an angle in radians.
struct Pose {
    b2Vec2 position{0, 0};
    float angle = 0;
};

struct LiveBody;

/// The cells that a fixture of a TileMap stands for.
struct LiveTiles {
    CellBox cells;
    int tile = 0;      ///< As in `TileShape`.
    Transform toCells; ///< From the metres of the fixture's body to columns and rows, on a square grid.
};

/// An edge of a Chain that is solid from one side.
struct TrackPiece {
    b2Vec2 facing{0, 0}; ///< The normal of the solid side, on the Body.
    float turned = 0;    ///< How far an open Chain has turned since its start, in degrees.
};

struct LiveShape {
    const LiveBody* owner = nullptr;
    Id id = Id::None;
    b2Fixture* fixture = nullptr;
    std::shared_ptr<const b2Shape> drawn; ///< The shape as drawn, if the fixture's shape differs by a skin.
    ElementPtr zone;                      ///< The Shape, if it is a zone.
    int material = 0;                     ///< See `Surfaces::keyOf`.
    float friction = 0;
    float elasticity = 0;
    b2Vec2 surfaceVelocity{0, 0};
    int group = 0;
    LayerSet layers;
    LayerSet mask;
    bool isOneWay = false;
    std::optional<TrackPiece> track;
    std::shared_ptr<const LiveTiles> tiles; ///< Null for a Shape.

    /// Whether the fixture fills ground whose contour is made of edges. A filling only pushes out what is
    /// buried in it, since its seams would snag what slides past.
    bool isFilling = false;
};

using Pieces = std::multimap<Id, LiveShape>; ///< The user data of fixtures, by Shape or TileMap.

struct LiveBody {
    struct Motion {
        b2Vec2 position{0, 0};
        b2Vec2 velocity{0, 0};
        float spin = 0;
        float angle = 0;
    };

    // The fields that every step reads come first, so that they lie in few cache lines.
    b2Body* body = nullptr;
    BodyRole role = BodyRole::Ground;
    Drive drive = Drive::None; ///< Unless None, `start` holds the target pose.
    double toughness = infinity;
    b2Vec2 acceleration{0, 0}; ///< From gravity and `push`, at the Body's present place.
    b2Vec2 force{0, 0};        ///< Applied during the next step.
    float torque = 0;
    float pullShare = 1; ///< How many substeps' worth of `acceleration` and `force` this substep applies.
    /// Whether nothing else acts on the Body in this substep. A coasting Body takes the pull of a whole split
    /// substep at its start, so its path does not depend on how finely the step is split.
    bool isCoasting = false;
    bool isInFlight = false;  ///< See `FastBodies`.
    bool isDisturbed = false; ///< Whether a script or a zone acts on the Body in this substep.
    bool isStale = false;     ///< Whether the Body may have moved since it was last written to the World.
    bool hasMoved = false;    ///< Whether the Body may have moved since `Simulation::takeMoved`.
    Motion stepStart;         ///< The pose and velocity before this substep.
    Motion lastDrive;         ///< The velocity and spin that a drive added in the last step.
    double turns = 0;         ///< Whole turns that have been taken off the body's angle.

    ElementPtr authored;
    b2Vec2 gravity{0, 0};    ///< The gravity on the Body outside any zone.
    b2Vec2 push{0, 0};       ///< The acceleration by the WorldSpace's Force.
    double gravityScale = 1; ///< 0 in a world without gravity.
    std::set<Id> zones;      ///< The Body's Shapes that are zones.
    /// The reference state. Motion is written as a change from it, so a Body that has not moved stays exact.
    b2BodyDef start;
    Vec2 shifted;          ///< How far the origin has moved since `start` was set, in pixels.
    bool isHeld = false;   ///< A held Body stands as a fixed point, and keeps its velocity for later.
    Vec2 birthplace;       ///< Where the Body arrived, in pixels. See `Crowds`.
    double crowdReach = 0; ///< In pixels; 0 unless the Body is crowded.
    bool isSlick = false;
    bool dropsThrough = false;
    bool isWaiting = false;
    Pieces pieces;
    Rect tilesCovered = Rect::none(); ///< In pixels. The ground's tiles in this box have their fixtures.

    bool isDynamic() const { return role == BodyRole::RotationOnly || role == BodyRole::Free; }

    bool isActive() const { return body->IsAwake() && body->IsEnabled(); }

    b2Vec2 accelerationNow() const { return pullShare * acceleration; }
};

inline const LiveShape& shapeOf(const b2Fixture* fixture) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D's convention.
    return *reinterpret_cast<const LiveShape*>(const_cast<b2Fixture*>(fixture)->GetUserData().pointer);
}

} // namespace orb::physics
