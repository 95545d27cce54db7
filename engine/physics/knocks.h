#pragma once

#include "engine/physics/live.h"
#include "engine/physics/simulation.h"
#include "engine/physics/units.h"

#include <unordered_set>
#include <utility>
#include <vector>

namespace orb::physics {

/// Finds the hits that are worth a sound. It only watches, so it never changes a run.
class Knocks {
public:
    /// In m/s. A slower meeting makes no sound.
    static constexpr float leastSpeed = 1;

    /// Call before a substep is solved, for a contact that has a new point and closes at over `leastSpeed`.
    void expect(const b2Contact& contact) { expected_.insert(&contact); }

    /// Call once a contact has been solved. `impulse` is in kg·px/s.
    void weigh(b2Contact& contact, double impulse, const Units& units);

    void afterSubstep() { expected_.clear(); }

    /// Returns the hardest since the last call.
    std::vector<Knock> take() { return std::exchange(hardest_, {}); }

private:
    void add(const Knock& knock);

    std::unordered_set<const b2Contact*> expected_;
    std::vector<Knock> hardest_;
};

} // namespace orb::physics
