#pragma once

#include "engine/physics/live.h"

#include <tuple>
#include <vector>

/// Detects and undoes solver divergence. Joints that fight over a Body with almost no Moment can drive
/// Box2D's solver to NaN. Box2D writes the NaN even to the ground, from where it would reach every Body.
namespace orb::physics {

bool isFinite(const b2Body& body);

/// Disables a Body, where it was before the substep.
void setAside(LiveBody& live);

/// Restores a Body to its state before the substep. A Body with Joints is disabled, or it would diverge
/// again.
void recover(LiveBody& live);

/// Saves the static bodies' poses before a substep, and restores any that diverged.
class GroundGuard {
public:
    void beforeStep(b2World& box2d);
    void afterStep();

private:
    /// Each static body, its position and its angle.
    std::vector<std::tuple<b2Body*, b2Vec2, float>> places_;
};

} // namespace orb::physics
