#pragma once

#include "engine/physics/contact_rules.h"

#include <list>

namespace orb::physics {

/// The gravity, buoyancy and drag of Sensor Shapes.
class Zones {
public:
    Zones(const Units& units, ContactRules& rules, const Substep& substep)
        : units_(units), rules_(rules), substep_(substep) {}

    /// Finds the zones. Must be called after any body or fixture has been made or destroyed.
    void gather(const LiveBody& ground, std::list<LiveBody>& bodies);

    /// Gives each Body the gravity, buoyancy and drag of the zones that it is in. Call before each substep.
    void apply(std::list<LiveBody>& bodies);

private:
    /// How much of a Body is in a zone, in m².
    struct Immersion {
        const LiveShape* zone;
        double area = 0;
        Vec2 moment; ///< `area` times the offset of its centroid from the Body's centre.
    };

    std::vector<const LiveShape*> zonesNear(const b2DynamicTree& tree, const LiveBody& body) const;
    std::vector<Immersion> immersionsOf(const LiveBody& body, const std::vector<const LiveShape*>& near,
                                        double& wholeArea);
    void applyFluids(LiveBody& body, const std::vector<const LiveShape*>& near);

    const Units& units_;
    ContactRules& rules_;
    const Substep& substep_;
    std::vector<const LiveShape*> pieces_;
};

} // namespace orb::physics
