#pragma once

#include "engine/physics/contact_rules.h"
#include "engine/physics/crowds.h"
#include "engine/physics/divergence.h"
#include "engine/physics/fast_bodies.h"
#include "engine/physics/ground.h"
#include "engine/physics/joints.h"
#include "engine/physics/linkages.h"
#include "engine/physics/sensors.h"
#include "engine/physics/simulation.h"
#include "engine/physics/towers.h"
#include "engine/physics/zones.h"

#include <list>

namespace orb {

/// What the files that make up Simulation share.
struct Simulation::State {
    State(World& simulated, Id spaceId, std::optional<Vec2> centre);

    /// Null for a Body that is not here.
    physics::LiveBody* find(Id body);

    const physics::LiveBody& bodyOrGround(Id body) { return places.contains(body) ? *find(body) : ground; }

    /// Makes anew in Box2D all that has changed in its structure.
    void rebuild();

    /// Likewise, and gives a Body that can be pushed, or null.
    physics::LiveBody* findMovable(Id body);

    World& world;
    Id space;
    physics::Units units;
    int leastSubsteps; ///< The world's own Substeps.
    int stepsPerSecond;
    physics::Substep substep;
    b2World box2d{{0, 0}};
    physics::Surfaces surfaces;
    physics::TouchLog touches;
    physics::ContactRules rules{box2d, units, surfaces, substep, touches};
    physics::Sensors sensors{units, substep, rules, touches};
    physics::Zones zones{units, rules, substep};
    physics::BodyFactory factory{box2d, units, surfaces, substep};
    physics::FastBodies fastBodies;
    physics::Linkages linkages;
    physics::Towers towers;
    physics::Crowds crowds;
    physics::LiveBody ground;
    physics::Ground groundShapes{box2d, units, factory, ground};
    physics::GroundGuard groundGuard;
    std::list<physics::LiveBody> bodies; ///< In the order in which they were made.
    std::unordered_map<Id, std::list<physics::LiveBody>::iterator> places;
    std::map<Id, physics::LiveJoint> joints;
    std::map<Id, std::set<Id>> jointsOn; ///< By Body. Ties are among them.
    std::set<Id> held;
    bool areJointsStale = false;
    bool areZonesStale = true;
    bool areLinkagesStale = true;
    bool hasStepped = false;
    std::size_t movingCount = 0;
    b2MouseJoint* hand = nullptr;

    // Changed since Box2D was last told.
    std::set<Id> changedBodies;
    std::set<Id> changedGround;
    std::set<Id> changedJoints;

    void addBody(Id id);
    void removeBody(Id id);
    /// Returns those that were not here before.
    std::set<Id> remakeBodies();

    // simulation_step.cpp
    float stepSeconds() const { return 1.0F / static_cast<float>(stepsPerSecond); }

    /// Splits the coming step as finely as speeds and loads need. It goes by the simulated state alone, so
    /// that a run repeats.
    void chooseSubsteps();
    void setSplit(int split);
    void takeSubstep(const Rect& bounds, StepEvents& events, const std::stop_token& stop);

    // simulation_joints.cpp
    void addJoint(physics::LiveJoint joint, bool wakes);
    void removeJoint(Id id);
    void connect(physics::LiveJoint& joint);
    void disconnect(physics::LiveJoint& joint);
    void changeJoint(const Element* before, const Element* after);
    /// After whole turns have been taken off the Body's angle in Box2D, or added to its Angle.
    void realignJoints(const physics::LiveBody& body);
    /// Before a step. Returns those that can break.
    std::vector<physics::LiveJoint*> prepareJoints();
    void weighJoints(const std::vector<physics::LiveJoint*>& breakable) const;
};

} // namespace orb
