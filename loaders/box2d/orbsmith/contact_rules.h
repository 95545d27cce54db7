#pragma once

#include "actor.h"

#include <set>

namespace orbsmith::flat {

/// Orbsmith's rules for what touches: filters, Materials and Pairs, conveyors, one-way Shapes, bounces and
/// hits.
class ContactRules : b2ContactListener, b2ContactFilter {
public:
    explicit ContactRules(Layer& layer);

    void afterSubstep();

    b2ContactListener* next = nullptr;

private:
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* before) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    /// Both are null unless the loader made both.
    std::array<const Part*, 2> partsOf(const b2Fixture* a, const b2Fixture* b) const;
    void applyTo(b2Contact& contact, const Part& a, const Part& b, int pointsBefore);
    /// The friction and the elasticity.
    std::pair<float, float> surfaceBetween(const Part& a, const Part& b) const;
    bool letsThrough(const b2Contact& contact, const Part& ledge, const Part& other, b2Vec2 outward);
    float bounceFactor(const Actor& a, const Actor& b, b2Vec2 normal, float speed) const;

    const Layer& layer_;
    std::vector<const Node*> pairs_;
    std::map<const b2Contact*, const Actor*> passing_; ///< Where a Body is going through a one-way Shape.
    std::set<const b2Contact*> hitting_;
    std::map<std::pair<int, int>, float>
        hits_; ///< The impulse that each Body took from each other in this substep.
};

} // namespace orbsmith::flat
