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
#include "engine/physics/tangles.h"
#include "engine/physics/tile_ground.h"
#include "engine/physics/towers.h"
#include "engine/physics/zones.h"

#include <list>

namespace orb {

/// The private state that the source files of Simulation share.
struct Simulation::State {
    State(World& simulated, Id spaceId, std::optional<Vec2> centre);

    /// Returns null if the Body is not in this simulation.
    physics::LiveBody* find(Id body);

    const physics::LiveBody& bodyOrGround(Id body) { return places.contains(body) ? *find(body) : ground; }

    /// Recreates in Box2D the Bodies, ground Shapes and Joints whose structure has changed.
    void rebuild();

    /// Calls `rebuild`, then returns the Body if it is dynamic and enabled, or null.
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
    physics::Tangles tangles{box2d, rules};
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
    physics::TileGround groundTiles{world, box2d, units, factory, bodies};
    std::unordered_map<Id, std::list<physics::LiveBody>::iterator> places;
    std::map<Id, physics::LiveJoint> joints;
    std::map<Id, std::set<Id>> jointsOn; ///< The Joints and ties on each Body.
    std::set<Id> held;
    std::set<Id> blasted; ///< The Bodies that an explosion has broken, for the next step to report.
    bool areJointsStale = false;
    bool areZonesStale = true;
    bool areLinkagesStale = true;
    bool hasStepped = false;
    std::size_t movingCount = 0;
    b2MouseJoint* hand = nullptr;

    // The Elements that have changed since the last `rebuild`.
    std::set<Id> changedBodies;
    std::set<Id> changedGround;
    std::set<Id> changedTileMaps; ///< Only those on the ground.
    std::set<Id> changedJoints;

    void addBody(Id id);
    void removeBody(Id id);
    /// Gives Box2D a change to a Body. Returns false if the Body must be made anew.
    bool adjustBody(const Element& before, const Element& after);
    /// Recreates `changedBodies` in Box2D. Returns the Bodies that are new to the simulation.
    std::set<Id> remakeBodies();

    // Defined in simulation_step.cpp.
    float stepSeconds() const { return 1.0F / static_cast<float>(stepsPerSecond); }

    /// Splits the coming step as finely as speeds and loads need. The choice depends only on the simulated
    /// state, so that a run repeats.
    void chooseSubsteps();
    void setSplit(int split);
    void takeSubstep(const Rect& bounds, StepEvents& events, const std::stop_token& stop);

    // Defined in simulation_joints.cpp.
    void addJoint(physics::LiveJoint joint, bool wakes);
    void removeJoint(Id id);
    void connect(physics::LiveJoint& joint);
    void disconnect(physics::LiveJoint& joint);
    void changeJoint(const Element* before, const Element* after);
    /// Recreates the Body's joints that depend on its angle. Call after whole turns have been taken off the
    /// angle in Box2D, or added to the Body's Angle.
    void realignJoints(const physics::LiveBody& body);
    /// Tells each Gear the axles of its Bodies.
    void meshGears();
    /// Readies the Joints for a step. Returns the Joints that can break.
    std::vector<physics::LiveJoint*> prepareJoints();
    void weighJoints(const std::vector<physics::LiveJoint*>& breakable) const;
};

} // namespace orb
