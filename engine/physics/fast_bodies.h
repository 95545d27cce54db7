#pragma once

#include "engine/physics/live.h"
#include "engine/physics/substep.h"

#include <list>

namespace orb::physics {

/// Keeps Box2D from clamping speeds, which it does at 2 m and a quarter turn in a substep.
///
/// A fast Body that may hit something needs more substeps. Fast Bodies that travel together in open space
/// form a "flight" instead, which Box2D solves in a frame that moves along with them. So a crate that has
/// fallen off the level costs no more than a crate at rest.
class FastBodies {
public:
    /// Finds the flights for a step of `seconds`, and returns how many substeps the other Bodies need.
    float plan(const b2World& box2d, std::list<LiveBody>& bodies, float seconds, int leastSubsteps);

    /// `beforeSubstep` subtracts each flight's velocity from its Bodies, and `afterSubstep` adds it back.
    void beforeSubstep() const;
    void afterSubstep(float seconds) const;

private:
    struct Flyer {
        LiveBody* live;
        b2Vec2 frame; ///< The velocity of the Body's flight.
    };

    void findFlights(const b2World& box2d, const std::vector<LiveBody*>& fast, float seconds);

    std::vector<Flyer> flyers_;
};

} // namespace orb::physics
