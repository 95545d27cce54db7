#pragma once

#include "engine/physics/live.h"

namespace orb::physics {

/// How far below a solid side a Body may reach and still land on it, in metres. A fall is caught sooner.
inline constexpr float deepestLanding = 0.15F;

/// Lets Bodies through OneWay Shapes. What does not arrive on the upper side goes on through until the whole
/// Body is clear, so that no part of a Body lands while another is still below.
class OneWayShapes {
public:
    /// Whether the Bodies pass through each other at `contact`, which involves a OneWay Shape.
    bool letsThrough(b2Contact& contact, const b2WorldManifold& manifold);

    /// Whether the OneWay fixture `ledge` would stop `moving` near `point`.
    bool holds(b2Fixture* ledge, b2Fixture* moving, b2Vec2 point) const;

    void endContact(const b2Contact* contact) { passing_.erase(contact); }

    /// Forgets the ledges that Bodies have left.
    void afterSubstep();

    /// Call before the Body is destroyed.
    void forget(const LiveBody& body) { ledgesPassed_.erase(&body); }

    void shiftOrigin(b2Vec2 shift);

private:
    /// A piece of a OneWay Shape that some part of a Body has gone into.
    struct Ledge {
        Id shape;
        b2AABB box;
    };

    void notePassage(const b2Fixture& ledge, const LiveBody& body);
    /// Whether the Body is in this Shape, or in one that adjoins it.
    bool isPassing(b2Fixture& ledge, const LiveBody& body) const;

    std::set<const b2Contact*> passing_;
    std::map<const LiveBody*, std::vector<Ledge>> ledgesPassed_;
};

} // namespace orb::physics
