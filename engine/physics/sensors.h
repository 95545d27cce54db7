#pragma once

#include "engine/physics/contact_rules.h"

#include <list>

namespace orb::physics {

/// Finds what watched Sensors meet, by following both Shapes along their paths. Box2D looks only at the poses
/// between substeps, and only at Bodies that are awake and dynamic.
class Sensors {
public:
    Sensors(const Units& units, const Substep& substep, ContactRules& rules, TouchLog& touches)
        : units_(units), substep_(substep), rules_(rules), touches_(touches) {}

    /// A Body or a Shape has been put further along a gradual move, and counts as having passed what lies
    /// between. `offset` is in metres, in its parent's frame, and `turn` is in radians.
    void noteGlide(Id element, b2Vec2 offset, float turn) { glides_[element] = {offset, turn}; }

    bool isGliding(Id element) const { return glides_.contains(element); }

    void afterSubstep(b2World& box2d, const LiveBody& ground, const std::list<LiveBody>& bodies);

private:
    /// The poses of the fixture's body during this substep, from first to last.
    std::vector<Pose> pathOf(b2Fixture& fixture) const;
    /// Searches along the path of a fixture whose overlaps may be missing from Box2D's contact list.
    void search(const b2World& box2d, b2Fixture& fixture);
    void sense(b2Fixture& a, b2Fixture& b);

    const Units& units_;
    const Substep& substep_;
    ContactRules& rules_;
    TouchLog& touches_;
    std::map<Id, Pose> glides_; ///< Each gliding Element's change of pose in this step.
};

} // namespace orb::physics
