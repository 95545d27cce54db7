#pragma once

#include "engine/physics/bodies.h"

namespace orb::physics {

/// The Shapes of a StaticBody in Box2D, spread over many bodies.
class Ground {
public:
    /// Fills in `live`, which must stay where it is. Joints hang from its body, which has no shape.
    Ground(b2World& box2d, const Units& units, BodyFactory& factory, LiveBody& live);

    /// Follows the adding, changing or removing of Shapes, and wakes what is near them.
    void refit(const World& world, const std::set<Id>& shapes);
    /// After Box2D's origin has moved. Returns the Shapes whose numbers have become too coarse.
    std::set<Id> followOrigin();

private:
    using Ends = std::array<Vec2, 2>;

    void noteEnds(const World& world, Id shape);
    /// The lines that have an end where one of these has.
    std::set<Id> linesMeeting(const std::set<Id>& shapes) const;
    void remove(Id shape);
    void add(const World& world, const std::vector<Collider>& colliders);

    b2World& box2d_;
    const Units& units_;
    BodyFactory& factory_;
    LiveBody& live_;
    std::vector<b2Body*> oldAnchors_; ///< From before the origin moved. Each lasts as long as its joints.
    b2Body* chunk_ = nullptr;         ///< Takes the next fixtures.
    std::size_t fixturesInChunk_ = 0;
    std::unordered_map<Id, Ends> ends_; ///< Of each Segment and Chain, rounded.
    std::set<std::pair<Vec2, Id>> linesAt_;
    bool isBuilt_ = false;
};

} // namespace orb::physics
