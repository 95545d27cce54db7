#pragma once

#include "engine/physics/joints.h"

namespace orb::physics {

/// Computes how many substeps the Joints need. Box2D passes a pull along one Joint at a time, so a long chain
/// of light links stretches under a load, and then shakes itself apart.
///
/// A linkage is a set of dynamic Bodies that rigid Joints hold together. A link is a Body with two or more
/// such Joints.
class Linkages {
public:
    /// Finds the linkages. Must be called after any body or joint has been made or destroyed.
    void gather(const std::map<Id, LiveJoint>& joints);

    /// Returns the substeps needed for a step of `seconds`. `lastSubstep` is the last substep's duration.
    float substepsNeeded(float seconds, float lastSubstep);

private:
    struct Linkage {
        std::vector<b2Joint*> joints;
        std::vector<const LiveBody*> bodies;
        std::vector<const b2Body*> links;
        float length = 0;   ///< The total length of the links and rods, in metres.
        float softness = 0; ///< The sum, over the links, of carried mass divided by own mass.
        float firstGap = 0; ///< The Joints' total gap when they were made, which does not count as stretch.
    };

    static void measure(Linkage& linkage);

    std::vector<Linkage> linkages_;
    std::map<Id, float> firstGaps_; ///< Each Joint's gap when it was made.
    /// The substeps needed. Falls slowly, since a change of substep length jolts a taut chain.
    float needed_ = 0;
};

} // namespace orb::physics
