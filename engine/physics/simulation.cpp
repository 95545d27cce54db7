#include "engine/model/faults.h"
#include "engine/model/tree.h"
#include "engine/physics/simulation_state.h"

#include <mutex>

namespace orb {

using namespace physics;

namespace {

constexpr int velocityIterations = 10;
constexpr int positionIterations = 4;

/// With no centre, the origin is the median Body's place, rounded so that ordinary levels keep the world's
/// own.
Units unitsFor(const World& world, Id space, std::optional<Vec2> centre) {
    const double scale = std::clamp(world.settings.physics.pixelsPerMetre, 1e-6, 1e9);
    if (centre) {
        return {scale, originNear(*centre, scale)};
    }
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Element* body : world.children(space)) {
        if (body->is<Body>()) {
            xs.push_back(body->position.x);
            ys.push_back(body->position.y);
        }
    }
    const auto roundedMedian = [&](std::vector<double>& values) {
        const double grid = 512 * scale;
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        return values.empty() ? 0 : std::round(*middle / grid) * grid;
    };
    return {scale, {roundedMedian(xs), roundedMedian(ys)}};
}

/// Box2D fills a table at its first contact, and two threads must not both do that.
void makeOneContact() {
    b2World world({0, 0});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    b2CircleShape disc;
    disc.m_radius = 1;
    for (int i = 0; i < 2; ++i) {
        world.CreateBody(&definition)->CreateFixture(&disc, 1);
    }
    world.Step(0.01F, 1, 1);
}

bool isActive(const LiveBody& live) {
    return live.body->IsAwake() && live.body->IsEnabled();
}

void beforeMoving(LiveBody& live) {
    // As a force, since gravity differs from Body to Body. Like gravity, it wakes nothing.
    live.body->ApplyForceToCenter(live.body->GetMass() * live.acceleration + live.force, false);
    live.body->ApplyTorque(live.torque, false);
    live.isDisturbed = live.isDisturbed || !(live.force == b2Vec2_zero) || live.torque != 0;
    live.isStale = live.isStale || isActive(live);
    live.hasMoved = live.hasMoved || isActive(live);
    live.stepStart = {live.body->GetPosition(), live.body->GetLinearVelocity(),
                      live.body->GetAngularVelocity(), live.body->GetAngle()};
}

/// Says whether it has left the bounds.
bool afterMoving(LiveBody& live, const Units& units, const Rect& bounds) {
    b2Body& body = *live.body;
    live.isStale = true;
    live.hasMoved = true;
    if (!isFinite(body)) {
        recover(live);
    } else if (!bounds.contains(units.origin + units.pixels(body.GetPosition()))) {
        body.SetEnabled(false);
        return true;
    } else if (std::abs(body.GetAngle()) > 64 && !live.isDriven) {
        // A float that counts many turns is too coarse to add a slow one to.
        const double turns = std::trunc(body.GetAngle() / (2 * std::numbers::pi));
        body.SetTransform(body.GetPosition(),
                          static_cast<float>(body.GetAngle() - turns * 2 * std::numbers::pi));
        live.turns += turns;
    }
    return false;
}

void noteJolt(const LiveBody& live, float seconds, const Units& units, StepEvents& events) {
    const Vec2 jolt =
        units.pixels(live.body->GetLinearVelocity() - live.stepStart.velocity - seconds * live.acceleration);
    if (dot(jolt, jolt) > events.hardestJolt * events.hardestJolt) {
        events.hardestJolt = length(jolt);
        events.jolted = live.authored->id;
    }
}

/// A Manual Body gets to where a script put it by moving there, so that it pushes and carries.
void startDrive(LiveBody& live, float seconds) {
    b2Body& body = *live.body;
    body.SetLinearVelocity(live.start.linearVelocity +
                           (1 / seconds) * (live.start.position - body.GetPosition()));
    body.SetAngularVelocity(live.start.angularVelocity + (live.start.angle - body.GetAngle()) / seconds);
}

void endDrive(LiveBody& live, float seconds) {
    b2Body& body = *live.body;
    live.isDriven = false;
    live.start.position = body.GetPosition() - seconds * live.start.linearVelocity;
    live.shifted = {};
    live.start.angle = body.GetAngle() - seconds * live.start.angularVelocity;
    body.SetLinearVelocity(live.start.linearVelocity);
    body.SetAngularVelocity(live.start.angularVelocity);
}

} // namespace

void StepEvents::add(const StepEvents& later) {
    began.insert(began.end(), later.began.begin(), later.began.end());
    ended.insert(ended.end(), later.ended.begin(), later.ended.end());
    leftBounds.insert(leftBounds.end(), later.leftBounds.begin(), later.leftBounds.end());
    broken.insert(later.broken.begin(), later.broken.end());
    if (later.hardestJolt > hardestJolt) {
        hardestJolt = later.hardestJolt;
        jolted = later.jolted;
    }
}

Simulation::State::State(World& simulated, Id spaceId, std::optional<Vec2> centre)
    : world(simulated), space(spaceId), units(unitsFor(world, space, centre)),
      substeps(world.settings.physics.substeps),
      substepSeconds(1.0F / static_cast<float>(world.settings.physics.stepsPerSecond * substeps)),
      surfaces(world.settings.physics), rules(box2d, units, surfaces, substepSeconds),
      zones(units, rules, substepSeconds), factory(box2d, units, surfaces, substepSeconds) {
    static std::once_flag once;
    std::call_once(once, makeOneContact);
    ground.authored = world.share(staticBodyOf(world, space));
    std::set<Id> shapes;
    std::ranges::transform(shapesOf(world, ground.authored->id), std::inserter(shapes, shapes.end()),
                           &Element::id);
    groundShapes.refit(world, shapes);
    const std::vector<Id> crowdedList = crowdedBodies(world, space);
    const std::set<Id> crowded(crowdedList.begin(), crowdedList.end());
    for (const Element* child : world.children(space)) {
        if (child->is<Body>()) {
            addBody(child->id, !crowded.contains(child->id));
        }
    }
    for (const Element* child : world.children(space)) {
        if (child->is<Joint>() && !jointFault(world, *child)) {
            addJoint({world, world.share(child->id)}, false);
        }
    }
}

void Simulation::State::substep(const Rect& bounds, StepEvents& events, const std::stop_token& stop) {
    zones.apply(bodies);
    std::ranges::for_each(bodies, beforeMoving);
    rules.beforeStep(stop);
    groundGuard.beforeStep(box2d);
    box2d.Step(substepSeconds, velocityIterations, positionIterations);
    groundGuard.afterStep();
    rules.afterStep(events.broken);
    rules.noteTouches(box2d);
    movingCount = 0;
    for (LiveBody& live : bodies) {
        if (isActive(live) && live.role == Role::Free) {
            ++movingCount;
            noteJolt(live, substepSeconds, units, events);
        }
        const double turns = live.turns;
        live.isDisturbed = false;
        if ((isActive(live) || !isFinite(*live.body)) && afterMoving(live, units, bounds)) {
            events.leftBounds.push_back(live.authored->id);
        } else if (live.turns != turns) {
            realignJoints(live);
        }
    }
}

Simulation::Simulation(World& world, Id space, std::optional<Vec2> centre)
    : state_(std::make_unique<State>(world, space, centre)) {
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step(const std::set<Id>& watched, StepEvents& events, const std::stop_token& stop) {
    State& state = *state_;
    state.rebuild();
    const Rect bounds =
        state.world.at(state.space).as<WorldSpace>().bounds.value_or(Rect::around({}, limits::coordinate));
    const float seconds = state.substepSeconds * static_cast<float>(state.substeps);
    TouchMap touching;
    state.rules.watch(watched, touching);
    for (LiveBody& live : state.bodies) {
        if (live.isDriven) {
            startDrive(live, seconds);
        }
    }
    if (std::exchange(state.areZonesStale, false)) {
        state.zones.gather(state.ground, state.bodies);
    }
    const std::vector<LiveJoint*> breakable = state.prepareJoints();
    for (int i = 0; i < state.substeps && !stop.stop_requested(); ++i) {
        state.substep(bounds, events, stop);
        state.weighJoints(breakable);
    }
    state.hasStepped = true;
    for (const LiveJoint* joint : breakable) {
        if (joint->force > joint->data().maxForce) {
            events.broken.insert(joint->authored->id);
        }
    }
    for (LiveBody& live : state.bodies) {
        if (live.isDriven) {
            endDrive(live, seconds);
        }
        if (!live.isDynamic()) {
            state.rules.noteOverlaps(live, state.box2d);
        }
        live.force.SetZero();
        live.torque = 0;
        state.areJointsStale = state.areJointsStale || live.isStale;
    }
    for (const auto& [pair, touch] : touching) {
        if (!state.touching.contains(pair)) {
            events.began.push_back(touch);
            events.began.back().impulse =
                state.world.settings.physics.has(Capability::Impact) ? touch.impulse : 0;
        }
    }
    for (const auto& [pair, touch] : state.touching) {
        if (!touching.contains(pair)) {
            events.ended.push_back({touch.shape, touch.other, touch.point, touch.normal});
        }
    }
    state.touching = std::move(touching);
}

std::size_t Simulation::movingCount() const {
    return state_->movingCount;
}

bool Simulation::write(Id body) {
    LiveBody* live = state_->find(body);
    const bool hasMoved = live != nullptr && std::exchange(live->isStale, false);
    if (hasMoved) {
        state_->world.put(movedBody(*live, state_->units));
    }
    return hasMoved;
}

void Simulation::writeAll(std::vector<Id>& written) {
    State& state = *state_;
    for (const LiveBody& live : state.bodies) {
        if (live.isStale && write(live.authored->id)) {
            written.push_back(live.authored->id);
        }
    }
    if (!std::exchange(state.areJointsStale, false)) {
        return;
    }
    for (const auto& [id, joint] : state.joints) {
        if (state.changedJoints.contains(id) || !state.world.contains(id)) {
            continue;
        }
        if (Element now = joint.in(state.world); now != state.world.at(id)) {
            state.world.put(std::move(now));
            written.push_back(id);
        }
    }
}

void Simulation::grab(Id body, Vec2 point) {
    release();
    State& state = *state_;
    const LiveBody* live = state.findMovable(body);
    if (live == nullptr) {
        return;
    }
    b2Body& held = *live->body;
    b2MouseJointDef definition;
    definition.bodyA = state.ground.body;
    definition.bodyB = &held;
    definition.collideConnected = true;
    definition.target = state.units.point(point);
    // A pinwheel's mass never moves: the hand feels only its inertia.
    const float arm = std::max(b2DistanceSquared(definition.target, held.GetPosition()), 0.01F);
    const float mass = live->role == Role::Pinwheel ? boundedMass(held.GetInertia() / arm) : held.GetMass();
    constexpr float radiansPerSecond = 40;
    definition.stiffness = mass * radiansPerSecond * radiansPerSecond;
    definition.damping = 2 * mass * radiansPerSecond * 0.8F;
    definition.maxForce = 2000 * mass;
    state.hand = static_cast<b2MouseJoint*>(state.box2d.CreateJoint(&definition));
    held.SetAwake(true);
}

void Simulation::dragTo(Vec2 point) {
    if (state_->hand != nullptr) {
        state_->hand->SetTarget(state_->units.point(point));
    }
}

void Simulation::release() {
    if (state_->hand != nullptr) {
        state_->box2d.DestroyJoint(std::exchange(state_->hand, nullptr));
    }
}

} // namespace orb
