#pragma once

#include "engine/geometry/polygon.h"
#include "engine/physics/live.h"
#include "engine/physics/units.h"

namespace orb::physics {

/// One Box2D shape that stands for a Shape or a part of it.
struct Collider {
    std::variant<b2CircleShape, b2PolygonShape, b2EdgeShape> geometry;
    const Element* shape = nullptr;
    bool isFilling = false;
    std::optional<TrackPiece> track;

    const b2Shape& get() const {
        return *std::visit([](const b2Shape& held) { return &held; }, geometry);
    }

    b2Vec2 centre() const;
};

/// Makes the colliders of a moving Body: convex solids only, since Box2D's edges ignore one another.
std::vector<Collider> solidColliders(std::span<const Element* const> shapes, const Units& units);

/// Makes the colliders of a Body that nothing pushes. Contours become edges that know their neighbours, so
/// that nothing snags where edges meet.
std::vector<Collider> smoothColliders(std::span<const Element* const> shapes, const Units& units);

} // namespace orb::physics
