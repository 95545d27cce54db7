#pragma once

#include "engine/physics/live.h"

#include <list>

namespace orb::physics {

/// Tells how many substeps a tall stack needs. Box2D passes weight down one contact at a time, so a tower
/// sags, and then buckles. A heap, or a wall that is laid like bricks, needs none.
class Towers {
public:
    /// Returns the substeps needed for a step of `seconds`.
    float substepsNeeded(const std::list<LiveBody>& bodies, float seconds);

    /// Schedules a search for towers after the next step, since new Bodies have no contacts until then.
    void noteArrival() { stepsToNextLook_ = std::min(stepsToNextLook_, 1); }

private:
    /// Searches are spaced out: a tower falls slowly, and a search costs a tenth of a step.
    int stepsToNextLook_ = 1;
    float needed_ = 0;
};

} // namespace orb::physics
