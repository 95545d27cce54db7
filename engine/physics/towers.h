#pragma once

#include "engine/physics/live.h"

#include <list>

namespace orb::physics {

/// Tells how many substeps a tall stack needs. Box2D passes weight down one contact at a time, so a tower
/// sags, and then buckles. A heap, or a wall that is laid like bricks, needs none.
class Towers {
public:
    /// For a step that lasts `seconds`.
    float substepsNeeded(const std::list<LiveBody>& bodies, float seconds);

    /// New Bodies have no contacts until they have taken a step. It looks again after that.
    void noteArrival() { stepsToNextLook_ = std::min(stepsToNextLook_, 1); }

private:
    int stepsToNextLook_ = 1; ///< A tower is slow to fall, and a look takes a tenth of a step.
    float needed_ = 0;
};

} // namespace orb::physics
