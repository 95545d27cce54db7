#pragma once

#include "engine/model/world/world.h"
#include "engine/physics/live.h"

#include <deque>

namespace orb::physics {

/// Keeps a burst of Bodies in one spot affordable, since their contacts grow with the square of their number.
/// Past `mostSolid` arrivals, a Body is crowded: it passes through the rest of its burst until it has room.
/// Past `mostAtOnce`, a Body waits in place for its turn.
class Crowds {
public:
    static constexpr std::size_t mostSolid = 200;
    static constexpr std::size_t mostAtOnce = 2000;

    /// Sets `live.crowdReach` or `live.isWaiting` if the Body's spot is full. Call before making its Box2D
    /// body.
    void admit(const World& world, LiveBody& live);

    /// Frees crowded Bodies that have room. Returns the waiting Bodies whose turn it is, to be recreated.
    std::vector<Id> afterStep(const std::function<LiveBody*(Id)>& find, b2ContactFilter& filter);

private:
    /// How many Bodies have arrived since the last step, by their size and their place.
    std::map<std::pair<int, Vec2>, std::size_t> arrivals_;
    std::deque<Id> crowded_;
    std::deque<Id> waiting_;
};

/// Whether `a` and `b` belong to one burst, and so pass through each other for now.
inline bool areOfOneCrowd(const LiveBody& a, const LiveBody& b) {
    const double reach = std::max(a.crowdReach, b.crowdReach);
    return reach > 0 && a.isDynamic() && b.isDynamic() && distance(a.birthplace, b.birthplace) < reach;
}

} // namespace orb::physics
