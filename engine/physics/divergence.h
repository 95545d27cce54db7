#pragma once

#include "engine/physics/live.h"

#include <tuple>
#include <vector>

/// Joints that fight over a Body with next to no Moment can drive Box2D's solver to NaN. It writes that back
/// even to the ground, from where it would reach every Body.
namespace orb::physics {

bool isFinite(const b2Body& body);

/// Puts it back as it was before the substep. One with Joints is disabled, since they would diverge again.
void recover(LiveBody& live);

/// Remembers the static bodies across a substep.
class GroundGuard {
public:
    void beforeStep(b2World& box2d);
    void afterStep();

private:
    std::vector<std::tuple<b2Body*, b2Vec2, float>> places_; ///< Each with its position and angle.
};

} // namespace orb::physics
