#pragma once

#include "engine/physics/live.h"

namespace orb::physics {

/// Lets Bodies through Chains that are solid from one side. What comes from behind goes on through until it
/// is clear. Where such a Chain crosses itself, as a loop does, what rides on one branch passes through the
/// other.
class Tracks {
public:
    /// Whether the Bodies pass through each other at `contact`, which involves a one-sided Chain.
    bool letsThrough(b2Contact& contact, const b2WorldManifold& manifold);

    void endContact(const b2Contact* contact) { passing_.erase(contact); }

    /// Forgets the rides that ended a while ago.
    void afterSubstep(float seconds);

    /// Call before the Body is destroyed.
    void forget(const LiveBody& body) {
        std::erase_if(rides_, [&](const auto& ride) { return ride.first.first == body.body; });
    }

private:
    struct Ride {
        float turned = 0; ///< See `TrackPiece::turned`.
        float age = 0;    ///< The seconds since the last touch.
    };

    /// Whether `body`, or a Body that is joined to it, rides the Chain of `piece` most of a turn away.
    bool ridesOtherBranch(const b2Body& body, const LiveShape& piece) const;

    std::set<const b2Contact*> passing_;
    std::map<std::pair<const b2Body*, Id>, Ride> rides_; ///< By rider and Chain.
};

} // namespace orb::physics
