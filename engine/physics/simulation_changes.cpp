#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/physics/fixtures.h"
#include "engine/physics/simulation_state.h"

// Keeps Box2D in step with what scripts do to the world.
namespace orb {

using namespace physics;

namespace {

/// Whether Box2D can take the change without the body being made anew.
bool keepsStructure(const Body& before, const Body& after) {
    const auto structure = [](const Body& body) {
        return std::tuple(body.mass, body.moment, body.autoMoment, body.manual, body.bullet, body.damping,
                          body.angularDamping);
    };
    return structure(before) == structure(after);
}

void wakeNeighbours(b2Body& body) {
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        edge->other->SetAwake(true);
    }
    for (b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
        edge->other->SetAwake(true);
    }
}

/// Box2D does not look at a sleeper's contacts with a body that is not dynamic, even if that has just come.
void wakeAllUnder(const LiveBody& live) {
    if (!live.isDynamic() && live.body->IsEnabled()) {
        for (const auto& [id, piece] : live.pieces) {
            wakeAllNear(*piece.fixture);
        }
    }
}

/// Applies a change of pose or velocity. A Manual Body that has moved by at most `reach`, in metres and
/// radians, gets `drive`.
void setMotion(LiveBody& live, const Element& before, const Element& after, const Units& units, Drive drive,
               float reach) {
    b2Body& body = *live.body;
    const auto& was = before.as<Body>();
    const auto& is = after.as<Body>();
    const b2BodyDef wanted = definitionOf(live, units);
    const bool isMoved = after.position != before.position || is.angle != was.angle;
    b2Vec2 position = live.drive != Drive::None ? live.start.position : body.GetPosition();
    float angle = live.drive != Drive::None ? live.start.angle : body.GetAngle();
    if (after.position != before.position) {
        position = wanted.position;
    }
    if (is.angle != was.angle) {
        angle += static_cast<float>(std::remainder(wanted.angle - angle, 2 * std::numbers::pi));
    }
    if (isMoved) {
        const bool isNear = b2Distance(position, body.GetPosition()) < reach &&
                            std::abs(angle - body.GetAngle()) < reach * 0.75F;
        live.drive =
            live.role == BodyRole::Manual && is.enabled && was.enabled && isNear ? drive : Drive::None;
        if (live.drive == Drive::None) {
            body.SetTransform(position, angle);
            live.tilesCovered = Rect::none();
        }
        wakeNeighbours(body);
    }
    if (is.velocity != was.velocity) {
        body.SetLinearVelocity(wanted.linearVelocity);
    }
    if (is.angularVelocity != was.angularVelocity) {
        body.SetAngularVelocity(wanted.angularVelocity);
    }
    body.SetSleepingAllowed(wanted.allowSleep);
    body.SetEnabled(is.enabled);
    if (is.asleep != was.asleep || isMoved || is.enabled != was.enabled ||
        is.gravityScale != was.gravityScale) {
        body.SetAwake(!is.asleep || was.asleep);
    }
    if (isMoved || is.enabled != was.enabled) {
        wakeAllUnder(live);
    }
    live.start.position = position;
    live.start.angle = angle;
    live.start.linearVelocity = body.GetLinearVelocity();
    live.start.angularVelocity = body.GetAngularVelocity();
    live.shifted = {};
    live.turns = 0;
}

} // namespace

LiveBody* Simulation::State::find(Id body) {
    const auto place = places.find(body);
    return place == places.end() ? nullptr : &*place->second;
}

LiveBody* Simulation::State::findMovable(Id body) {
    rebuild();
    LiveBody* live = find(body);
    return live != nullptr && live->isDynamic() && live->body->IsEnabled() ? live : nullptr;
}

void Simulation::State::addBody(Id id) {
    places[id] =
        bodies.insert(bodies.end(), LiveBody{.authored = world.share(id), .isHeld = held.contains(id)});
    crowds.admit(world, bodies.back());
    factory.createBody(world, bodies.back(), ground);
}

void Simulation::State::removeBody(Id id) {
    LiveBody* live = find(id);
    if (live == nullptr) {
        return;
    }
    if (hand != nullptr && hand->GetBodyB() == live->body) {
        hand = nullptr; // Box2D destroys the mouse joint with its body.
    }
    wakeNeighbours(*live->body);
    box2d.DestroyBody(live->body);
    rules.oneWayShapes().forget(*live);
    rules.tracks().forget(*live);
    bodies.erase(places.at(id));
    places.erase(id);
}

std::set<Id> Simulation::State::remakeBodies() {
    std::set<Id> arrived;
    // Bodies that are not dynamic come first, so that a Body which arrives asleep beside them stays asleep.
    std::vector<Id> order(changedBodies.begin(), changedBodies.end());
    std::ranges::stable_partition(
        order, [&](Id id) { return world.contains(id) && !world.at(id).as<Body>().isDynamic(); });
    for (const Id id : order) {
        const LiveBody* old = find(id);
        const auto [force, torque] =
            old != nullptr ? std::pair(old->force, old->torque) : std::pair(b2Vec2_zero, 0.0F);
        if (old == nullptr) {
            arrived.insert(id);
        }
        removeBody(id);
        if (world.contains(id)) {
            addBody(id);
            bodies.back().force = force;
            bodies.back().torque = torque;
            wakeAllUnder(bodies.back());
        }
    }
    return arrived;
}

void Simulation::State::rebuild() {
    areZonesStale = areZonesStale || !changedBodies.empty() || !changedGround.empty();
    for (const Id id : changedJoints) {
        removeJoint(id);
    }
    std::set<Id> loosened;
    for (const Id id : changedBodies) {
        if (const auto attached = jointsOn.find(id); attached != jointsOn.end()) {
            loosened.insert(attached->second.begin(), attached->second.end());
        }
    }
    for (const Id id : loosened) {
        disconnect(joints.at(id));
    }
    // The ground comes first, so that a Body which arrives asleep on it stays asleep.
    groundShapes.refit(world, changedGround);
    groundTiles.refit(std::exchange(changedTileMaps, {}));
    const std::set<Id> arrived = remakeBodies();
    if (arrived.size() > 1) {
        towers.noteArrival();
    }
    for (const Id id : loosened) {
        connect(joints.at(id));
    }
    for (const Id id : changedJoints) {
        if (world.contains(id) && !jointFault(world, world.at(id))) {
            const auto& joint = world.at(id).as<Joint>();
            const auto wasHere = [&](Id body) { return places.contains(body) && !arrived.contains(body); };
            addJoint({world, world.share(id)}, wasHere(joint.bodyA) || wasHere(joint.bodyB));
        }
    }
    changedBodies.clear();
    changedGround.clear();
    changedJoints.clear();
}

bool Simulation::State::adjustBody(const Element& before, const Element& after) {
    LiveBody* live = find(after.id);
    if (live == nullptr || !keepsStructure(before.as<Body>(), after.as<Body>()) ||
        (live->role == BodyRole::RotationOnly && before.position != after.position)) {
        return false;
    }
    live->authored = world.share(after.id);
    updateLiveValues(world, *live, units);
    const bool glides = sensors.isGliding(after.id);
    setMotion(*live, before, after, units, glides ? Drive::Gliding : Drive::Placed,
              0.9F * b2_maxTranslation * static_cast<float>(glides ? limits::substeps : leastSubsteps));
    if (std::abs(angleOfBody(after) - angleOfBody(before)) > 90) {
        realignJoints(*live);
    }
    return true;
}

void Simulation::change(const Element* before, const Element* after) {
    State& state = *state_;
    const Element& element = after != nullptr ? *after : *before;
    const bool stays = before != nullptr && after != nullptr;
    if (element.is<Body>()) {
        if (!stays || !state.adjustBody(*before, *after)) {
            state.changedBodies.insert(element.id);
        }
    } else if (element.is<Shape>() && !(stays && before->data == after->data &&
                                        before->position == after->position && before->size == after->size)) {
        const bool isGround = element.parent == state.ground.authored->id;
        (isGround ? state.changedGround : state.changedBodies).insert(isGround ? element.id : element.parent);
    } else if (element.is<TileMap>() && element.parent == state.ground.authored->id) {
        state.changedTileMaps.insert(element.id);
    } else if (element.is<TileMap>()) {
        state.changedBodies.insert(element.parent);
    } else if (element.is<Joint>()) {
        state.changeJoint(before, after);
    } else if (element.is<WorldSpace>() && before->data != after->data) {
        changeGravity();
        for (LiveBody& live : state.bodies) {
            state.factory.setDamping(state.world, live);
        }
    }
}

void Simulation::noteGlide(const Element& before, const Element& after) {
    const double turn = before.is<Body>() ? angleOfBody(after) - angleOfBody(before) : 0;
    if (before.position != after.position || turn != 0) {
        state_->sensors.noteGlide(after.id, state_->units.offset(after.position - before.position),
                                  bounded(toRadians(turn), std::numbers::pi));
    }
}

BodyVelocity Simulation::driveOf(Id body) const {
    const LiveBody* live = state_->find(body);
    return live != nullptr
               ? BodyVelocity{state_->units.pixels(live->lastDrive.velocity), toDegrees(live->lastDrive.spin)}
               : BodyVelocity{};
}

bool Simulation::has(Id body) const {
    return state_->places.contains(body);
}

void Simulation::changeGravity() {
    for (LiveBody& live : state_->bodies) {
        const b2Vec2 before = live.gravity + live.push;
        updateLiveValues(state_->world, live, state_->units);
        if (!(before == live.acceleration)) {
            live.body->SetAwake(true);
        }
    }
}

void Simulation::changeRules() {
    State& state = *state_;
    state.surfaces = Surfaces(state.world.settings.physics);
    state.groundTiles.forgetFixtures();
    std::ranges::copy(std::views::keys(state.places),
                      std::inserter(state.changedBodies, state.changedBodies.end()));
    std::ranges::transform(shapesOf(state.world, state.ground.authored->id),
                           std::inserter(state.changedGround, state.changedGround.end()), &Element::id);
}

void Simulation::applyForce(Id body, Vec2 force, std::optional<Vec2> point) {
    if (LiveBody* live = state_->findMovable(body)) {
        const b2Vec2 metric =
            bounded(force / state_->units.pixelsPerMetre,
                    most::acceleration * std::min<double>(live->body->GetMass(), most::mass));
        if (point) {
            applyTorque(body, cross(*point - state_->world.at(body).position, force));
        }
        if (live->role == BodyRole::Free) {
            live->force = bounded({live->force.x + metric.x, live->force.y + metric.y},
                                  most::acceleration * live->body->GetMass());
        }
        live->body->SetAwake(true);
    }
}

void Simulation::applyTorque(Id body, double torque) {
    if (LiveBody* live = state_->findMovable(body)) {
        const double scale = state_->units.pixelsPerMetre;
        live->torque =
            bounded(live->torque + torque / scale / scale, most::acceleration * live->body->GetInertia());
        live->body->SetAwake(true);
    }
}

void Simulation::applyImpulse(Id body, Vec2 impulse, std::optional<Vec2> point) {
    LiveBody* live = state_->findMovable(body);
    if (live == nullptr) {
        return;
    }
    b2Body& pushed = *live->body;
    const Units& units = state_->units;
    if (live->role == BodyRole::Free) {
        pushed.SetLinearVelocity(
            units.velocity(units.pixels(pushed.GetLinearVelocity()) + impulse / pushed.GetMass()));
    }
    if (point && pushed.GetInertia() > 0) {
        const double turning = cross(*point - state_->world.at(body).position, impulse) /
                               units.pixelsPerMetre / units.pixelsPerMetre;
        pushed.SetAngularVelocity(
            bounded(pushed.GetAngularVelocity() + turning / pushed.GetInertia(), most::speed));
    }
    live->isStale = true;
    live->hasMoved = true;
}

} // namespace orb
