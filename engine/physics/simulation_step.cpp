#include "engine/physics/fixtures.h"
#include "engine/physics/simulation_state.h"

// Takes one step.
namespace orb {

using namespace physics;

namespace {

void beforeMoving(LiveBody& live, const Substep& substep) {
    b2Body& body = *live.body;
    if (substep.part() == 0) {
        live.isCoasting = substep.split > 1 && live.role == BodyRole::Free && live.isActive() &&
                          body.GetJointList() == nullptr && !touchesAnything(body);
    }
    live.pullShare = !live.isCoasting ? 1 : substep.part() == 0 ? static_cast<float>(substep.split) : 0;
    // Gravity is applied as a force, since it differs from Body to Body. It must not wake the Body.
    body.ApplyForceToCenter(live.pullShare * (body.GetMass() * live.acceleration + live.force), false);
    body.ApplyTorque(live.torque, false);
    live.isDisturbed = live.isDisturbed || !(live.force == b2Vec2_zero) || live.torque != 0;
    live.isStale = live.isStale || live.isActive();
    live.hasMoved = live.hasMoved || live.isActive();
    live.stepStart = {body.GetPosition(), body.GetLinearVelocity(), body.GetAngularVelocity(),
                      body.GetAngle()};
}

/// Box2D puts to sleep what is slower than 0.01 m/s and 2°/s, which is motion that a player can see. Contacts
/// make a resting Body tremble a little, so a Body with contacts may sleep at a higher speed.
bool isStillMoving(const b2Body& body) {
    constexpr float trembling = 2e-3F; // In m/s.
    constexpr float rounding = 2e-5F;
    constexpr float usualRadius = 0.5F;
    const float pace =
        std::max(body.GetLinearVelocity().Length(), usualRadius * std::abs(body.GetAngularVelocity()));
    return pace > trembling || (pace > rounding && !touchesAnything(body));
}

/// Updates a Body after Box2D has moved it. Returns whether the Body has left `bounds`.
bool afterMoving(LiveBody& live, const Units& units, const Rect& bounds) {
    b2Body& body = *live.body;
    live.isStale = true;
    live.hasMoved = true;
    if (!isFinite(body)) {
        recover(live);
    } else if (!bounds.contains(units.origin + units.pixels(body.GetPosition()))) {
        body.SetEnabled(false);
        return true;
    } else if (std::abs(body.GetAngle()) > 64 && live.drive == Drive::None) {
        // A float angle of many turns is too coarse to add a slow rotation to.
        const double turns = std::trunc(body.GetAngle() / (2 * std::numbers::pi));
        body.SetTransform(body.GetPosition(),
                          static_cast<float>(body.GetAngle() - turns * 2 * std::numbers::pi));
        live.turns += turns;
    }
    return false;
}

void noteJolt(const LiveBody& live, float seconds, const Units& units, StepEvents& events) {
    const Vec2 jolt = units.pixels(live.body->GetLinearVelocity() - live.stepStart.velocity -
                                   seconds * live.accelerationNow());
    if (dot(jolt, jolt) > events.hardestJolt * events.hardestJolt) {
        events.hardestJolt = length(jolt);
        events.jolted = live.authored->id;
    }
}

/// A Manual Body gets to where a script put it by moving there, so that it pushes and carries.
void startDrive(LiveBody& live, float seconds) {
    b2Body& body = *live.body;
    live.lastDrive = {.velocity = (1 / seconds) * (live.start.position - body.GetPosition()),
                      .spin = (live.start.angle - body.GetAngle()) / seconds};
    body.SetLinearVelocity(live.start.linearVelocity + live.lastDrive.velocity);
    body.SetAngularVelocity(live.start.angularVelocity + live.lastDrive.spin);
}

void endDrive(LiveBody& live, float seconds) {
    b2Body& body = *live.body;
    // A Body that has its own Velocity is teleported, not driven, as when it wraps round a screen.
    if (live.drive == Drive::Placed &&
        (!(live.start.linearVelocity == b2Vec2_zero) || live.start.angularVelocity != 0)) {
        live.lastDrive = {};
    }
    live.drive = Drive::None;
    live.start.position = body.GetPosition() - seconds * live.start.linearVelocity;
    live.shifted = {};
    live.start.angle = body.GetAngle() - seconds * live.start.angularVelocity;
    body.SetLinearVelocity(live.start.linearVelocity);
    body.SetAngularVelocity(live.start.angularVelocity);
}

} // namespace

void Simulation::State::chooseSubsteps() {
    if (std::exchange(areLinkagesStale, false)) {
        linkages.gather(joints);
        meshGears();
    }
    const float needed = std::max({linkages.substepsNeeded(stepSeconds(), substep.seconds),
                                   towers.substepsNeeded(bodies, stepSeconds()),
                                   fastBodies.plan(box2d, bodies, stepSeconds(), leastSubsteps)});
    const int split =
        static_cast<int>(std::ceil(bounded(needed, 1, limits::substeps) / static_cast<float>(leastSubsteps)));
    if (split != substep.split) {
        setSplit(split);
    }
}

void Simulation::State::setSplit(int split) {
    const int count = leastSubsteps * split;
    substep = {.seconds = 1.0F / static_cast<float>(stepsPerSecond * count), .split = split, .count = count};
    for (LiveBody& live : bodies) {
        if (live.body->GetLinearDamping() > 0 || live.body->GetAngularDamping() > 0) {
            factory.setDamping(world, live);
        }
    }
    for (const LiveJoint& joint : std::views::values(joints)) {
        if (joint.data().type == JointType::Motor) {
            joint.retune(units, split);
        }
    }
}

void Simulation::State::takeSubstep(const Rect& bounds, StepEvents& events, const std::stop_token& stop) {
    if (substep.index > 0) {
        groundTiles.coverBodies(0);
    }
    zones.apply(bodies);
    for (LiveBody& live : bodies) {
        beforeMoving(live, substep);
    }
    rules.beforeStep(stop);
    groundGuard.beforeStep(box2d);
    fastBodies.beforeSubstep();
    tangles.beforeSubstep();
    box2d.Step(substep.seconds, world.settings.physics.velocityIterations,
               world.settings.physics.positionIterations);
    fastBodies.afterSubstep(substep.seconds);
    groundGuard.afterStep();
    rules.afterStep(events.broken);
    rules.noteTouches(box2d);
    sensors.afterSubstep(box2d, ground, bodies);
    movingCount = 0;
    for (LiveBody& live : bodies) {
        if (tangles.isTangled(live)) {
            setAside(live);
            events.tangled.push_back(live.authored->id);
        }
        if (live.isActive() && live.role == BodyRole::Free) {
            ++movingCount;
            noteJolt(live, substep.seconds, units, events);
        }
        if (live.isActive() && isStillMoving(*live.body)) {
            live.body->SetAwake(true); // Restarts the Body's sleep timer.
        }
        const double turns = live.turns;
        live.isDisturbed = false;
        if ((live.isActive() || !isFinite(*live.body)) && afterMoving(live, units, bounds)) {
            events.leftBounds.push_back(live.authored->id);
        } else if (live.turns != turns) {
            realignJoints(live);
        }
    }
}

void Simulation::step(const std::set<Id>& watched, StepEvents& events, const std::stop_token& stop) {
    State& state = *state_;
    state.rebuild();
    const Rect bounds =
        state.world.at(state.space).as<WorldSpace>().bounds.value_or(Rect::around({}, limits::coordinate));
    state.touches.startStep(watched);
    for (LiveBody& live : state.bodies) {
        live.lastDrive = {};
        if (live.drive != Drive::None) {
            startDrive(live, state.stepSeconds());
        }
    }
    if (std::exchange(state.areZonesStale, false)) {
        state.zones.gather(state.ground, state.bodies);
    }
    const std::vector<LiveJoint*> breakable = state.prepareJoints();
    state.groundTiles.coverBodies(state.stepSeconds());
    state.chooseSubsteps();
    for (int i = 0; i < state.substep.count && !stop.stop_requested(); ++i) {
        state.substep.index = i;
        state.takeSubstep(bounds, events, stop);
        state.weighJoints(breakable);
    }
    events.knocks = state.rules.knocks().take();
    state.hasStepped = true;
    std::ranges::copy_if(std::exchange(state.blasted, {}), std::inserter(events.broken, events.broken.end()),
                         [&](Id id) { return state.find(id) != nullptr; });
    for (const LiveJoint* joint : breakable) {
        if (joint->force > joint->data().maxForce) {
            events.broken.insert(joint->authored->id);
        }
    }
    for (LiveBody& live : state.bodies) {
        if (live.drive != Drive::None) {
            endDrive(live, state.stepSeconds());
        }
        live.force.SetZero();
        live.torque = 0;
        state.areJointsStale = state.areJointsStale || live.isStale;
    }
    state.touches.endStep(events, state.world.settings.physics.has(Capability::Impact));
    const std::vector<Id> due = state.crowds.afterStep([&](Id id) { return state.find(id); }, state.rules);
    state.changedBodies.insert(due.begin(), due.end());
}

} // namespace orb
