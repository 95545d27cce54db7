#include "engine/physics/tracks.h"

#include "engine/physics/fixtures.h"
#include "engine/physics/one_way.h"

namespace orb::physics {

bool Tracks::letsThrough(b2Contact& contact, const b2WorldManifold& manifold) {
    for (const auto& [track, other, outward] :
         {std::tuple(contact.GetFixtureA(), contact.GetFixtureB(), manifold.normal),
          std::tuple(contact.GetFixtureB(), contact.GetFixtureA(), -manifold.normal)}) {
        const LiveShape& piece = shapeOf(track);
        if (!piece.track || passing_.contains(&contact)) {
            continue;
        }
        if (b2Dot(outward, track->GetBody()->GetWorldVector(piece.track->facing)) < 0.2F ||
            manifold.separations[0] < -deepestLanding || ridesOtherBranch(*other->GetBody(), piece)) {
            passing_.insert(&contact);
        } else {
            rides_[{other->GetBody(), piece.id}] = {piece.track->turned};
        }
    }
    return passing_.contains(&contact);
}

void Tracks::afterSubstep(float seconds) {
    constexpr float longestHop = 0.3F;
    for (auto each = rides_.begin(); each != rides_.end();) {
        each->second.age += seconds;
        each = each->second.age > longestHop ? rides_.erase(each) : std::next(each);
    }
}

bool Tracks::ridesOtherBranch(const b2Body& body, const LiveShape& piece) const {
    constexpr float leastLoop = 200;      // In degrees. The two sides of a valley differ by less than 180.
    constexpr std::size_t mostParts = 16; // Enough for a vehicle, and it bounds the cost of a long rope.
    std::vector parts{&body};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (const auto ride = rides_.find({parts[i], piece.id}); ride != rides_.end()) {
            return std::abs(ride->second.turned - piece.track->turned) > leastLoop;
        }
        for (const b2JointEdge* edge = parts[i]->GetJointList(); edge != nullptr && parts.size() < mostParts;
             edge = edge->next) {
            if (edge->other->GetType() == b2_dynamicBody &&
                std::ranges::find(parts, edge->other) == parts.end()) {
                parts.push_back(edge->other);
            }
        }
    }
    return false;
}

} // namespace orb::physics
