#pragma once

#include "engine/physics/bodies.h"

namespace orb::physics {

/// The Shapes of a StaticBody in Box2D, spread over many bodies.
class Ground {
public:
    /// Fills in `live`, whose address must not change. Joints attach to `live.body`, which has no fixtures.
    Ground(b2World& box2d, const Units& units, BodyFactory& factory, LiveBody& live);

    /// Updates Box2D for `shapes`, which were added, changed or removed, and wakes the Bodies near them.
    void refit(const World& world, const std::set<Id>& shapes);
    /// Call after Box2D's origin has moved. Returns the Shapes that are now too far away to be precise.
    std::set<Id> followOrigin();

private:
    using Ends = std::array<Vec2, 2>;

    void noteEnds(const World& world, Id shape);
    /// Returns the Segments and Chains that share an end point with any of `shapes`.
    std::set<Id> linesMeeting(const std::set<Id>& shapes) const;
    void remove(Id shape);
    void add(const World& world, const std::vector<Collider>& colliders);

    b2World& box2d_;
    const Units& units_;
    BodyFactory& factory_;
    LiveBody& live_;
    /// The joint anchor bodies of earlier origins. Each lasts as long as its joints.
    std::vector<b2Body*> oldAnchors_;
    b2Body* chunk_ = nullptr; ///< The body that gets the next fixtures.
    std::size_t fixturesInChunk_ = 0;
    std::unordered_map<Id, Ends> ends_; ///< The rounded end points of each Segment and Chain.
    std::set<std::pair<Vec2, Id>> linesAt_;
    bool isBuilt_ = false;
};

} // namespace orb::physics
