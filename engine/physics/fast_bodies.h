#pragma once

#include "engine/physics/live.h"
#include "engine/physics/substep.h"

#include <list>

namespace orb::physics {

/// Keeps Box2D from cutting speeds, which it does at 2 m and a quarter turn in a substep.
///
/// A fast Body that may hit something needs more substeps. One in open space does not: it is in flight, with
/// all that travels beside it, and Box2D solves the flight in a frame that moves along. So a crate that has
/// fallen off the level costs no more than one at rest.
class FastBodies {
public:
    /// Finds the flights of a step that lasts `seconds`, and returns how many substeps the rest needs.
    float plan(const b2World& box2d, std::list<LiveBody>& bodies, float seconds, int leastSubsteps);

    /// Takes the flights into their frames, and out again.
    void beforeSubstep() const;
    void afterSubstep(float seconds) const;

private:
    struct Flyer {
        LiveBody* live;
        b2Vec2 frame; ///< The velocity of its flight.
    };

    void findFlights(const b2World& box2d, const std::vector<LiveBody*>& fast, float seconds);

    std::vector<Flyer> flyers_;
};

} // namespace orb::physics
