#pragma once

#include "engine/model/world/world.h"
#include "engine/physics/live.h"

#include <deque>

namespace orb::physics {

/// Keeps a burst of Bodies in one spot affordable, since their contacts grow with the square of their number.
/// Past the first few hundred, a Body is crowded: it meets everything but the rest of its burst, until it has
/// room. Past a few thousand, it waits where it is for its turn.
class Crowds {
public:
    static constexpr std::size_t mostSolid = 200;
    static constexpr std::size_t mostAtOnce = 2000;

    /// Before its Box2D body is made: sets `crowdReach` or `isWaiting`, if its spot is that full.
    void admit(const World& world, LiveBody& live);

    /// Frees crowded Bodies that have room. Returns the waiting ones whose turn it is, to be made anew.
    std::vector<Id> afterStep(const std::function<LiveBody*(Id)>& find, b2ContactFilter& filter);

private:
    /// How many have arrived since the last step, by their size and their place.
    std::map<std::pair<int, Vec2>, std::size_t> arrivals_;
    std::deque<Id> crowded_;
    std::deque<Id> waiting_;
};

/// Whether they pass through each other for now.
inline bool areOfOneCrowd(const LiveBody& a, const LiveBody& b) {
    const double reach = std::max(a.crowdReach, b.crowdReach);
    return reach > 0 && a.isDynamic() && b.isDynamic() && distance(a.birthplace, b.birthplace) < reach;
}

} // namespace orb::physics
