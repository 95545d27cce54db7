#pragma once

#include "engine/physics/live.h"

#include <set>

namespace orb::physics {

/// Replaces Box2D's rules for what collides, and how, with the model's.
class ContactRules final : public b2ContactFilter, public b2ContactListener {
public:
    explicit ContactRules(b2World& world, float stepSeconds);

    /// For the Bodies of a Joint that has Collide off.
    void keepApart(const LiveBody& a, const LiveBody& b);

    void beforeStep();

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;

private:
    /// Whether the step has moved the bodies, and is now finding impacts along their paths.
    bool isSweeping() const { return clock_->GetAngle() != 0; }

    float gravityCorrection(b2Contact& contact, const b2WorldManifold& manifold) const;

    float stepSeconds_;
    b2Body* clock_; ///< Has no shape, and only turns: Box2D does not say which phase a callback is in.
    std::set<std::pair<Id, Id>> apart_;
};

} // namespace orb::physics
