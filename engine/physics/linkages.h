#pragma once

#include "engine/physics/joints.h"

namespace orb::physics {

/// Tells how many substeps the Joints need. Box2D passes a pull along one Joint at a time, so a long chain of
/// light links stretches under a load, and then shakes itself apart.
///
/// A linkage is a set of dynamic Bodies that rigid Joints hold together. A link is one with two or more.
class Linkages {
public:
    /// It must be called after any body or joint has been made or destroyed.
    void gather(const std::map<Id, LiveJoint>& joints);

    /// For a step that lasts `seconds`. `lastSubstep` is how long the last substep was.
    float substepsNeeded(float seconds, float lastSubstep);

private:
    struct Linkage {
        std::vector<b2Joint*> joints;
        std::vector<const LiveBody*> bodies;
        std::vector<const b2Body*> links;
        float length = 0;   ///< Of all its links and rods, in metres.
        float softness = 0; ///< For each link, the mass that it carries over its own, added up.
        float firstGap = 0; ///< Of its Joints when they were made. That is how it was built, and not stretch.
    };

    static void measure(Linkage& linkage);

    std::vector<Linkage> linkages_;
    std::map<Id, float> firstGaps_; ///< By Joint.
    float needed_ = 0; ///< It falls slowly, since a change of the substep's length jolts a taut chain.
};

} // namespace orb::physics
