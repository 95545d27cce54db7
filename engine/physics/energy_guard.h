#pragma once

#include "engine/physics/live.h"
#include "engine/physics/substep.h"

namespace orb::physics {

/// Keeps elastic Bodies from gaining energy. Box2D solves each contact as if it were alone, and lifts Bodies
/// out of one another for free, so a crowd of them would speed up without end.
///
/// Bodies that touch form a cluster. If only gravity has worked on a cluster and its energy has risen, the
/// velocity changes from its contacts are scaled back, which preserves its momentum.
class EnergyGuard {
public:
    explicit EnergyGuard(const Substep& substep) : substep_(substep) {}

    void noteContact(const LiveShape& one, const LiveShape& other, int points, double elasticity);

    /// Removes the energy that clusters gained. Call after each substep.
    void settle();

private:
    /// Contacts below this elasticity lose more energy than the solver adds.
    static constexpr double leastElasticity = 0.9;

    /// A contact between dynamic Bodies. If only one Body is dynamic, `a` and `b` both point to it.
    struct Link {
        const LiveBody* a;
        const LiveBody* b;
        int points;
        bool isElastic;
        bool isPowered;
    };

    void trimGains() const;

    const Substep& substep_;
    std::vector<Link> links_;
    bool isAnyElastic_ = false;
};

} // namespace orb::physics
