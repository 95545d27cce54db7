#pragma once

#include "engine/physics/live.h"
#include "engine/physics/substep.h"

namespace orb::physics {

/// Keeps elastic Bodies from gaining energy. Box2D solves each contact as if it were alone, and lifts
/// Bodies out of one another for free, so a crowd of them would speed up without end.
///
/// Bodies that touch form a cluster. If nothing but gravity has worked on one and its energy has risen,
/// what its contacts did to the velocities is scaled back, which leaves its momentum alone.
class EnergyGuard {
public:
    explicit EnergyGuard(const Substep& substep) : substep_(substep) {}

    void noteContact(const LiveShape& one, const LiveShape& other, int points, double elasticity);

    /// After a substep.
    void settle();

private:
    /// Contacts of a lower elasticity lose more than the solver gains.
    static constexpr double leastElasticity = 0.9;

    /// Between dynamic Bodies. For a contact with any other, both are the same.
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
