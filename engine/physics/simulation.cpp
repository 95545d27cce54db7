#include "engine/model/mechanics/faults.h"
#include "engine/model/world/tree.h"
#include "engine/physics/simulation_state.h"

#include <mutex>

namespace orb {

using namespace physics;

namespace {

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

} // namespace

void StepEvents::add(const StepEvents& later) {
    began.insert(began.end(), later.began.begin(), later.began.end());
    ended.insert(ended.end(), later.ended.begin(), later.ended.end());
    leftBounds.insert(leftBounds.end(), later.leftBounds.begin(), later.leftBounds.end());
    tangled.insert(tangled.end(), later.tangled.begin(), later.tangled.end());
    knocks.insert(knocks.end(), later.knocks.begin(), later.knocks.end());
    broken.insert(later.broken.begin(), later.broken.end());
    if (later.hardestJolt > hardestJolt) {
        hardestJolt = later.hardestJolt;
        jolted = later.jolted;
    }
}

Simulation::State::State(World& simulated, Id spaceId, std::optional<Vec2> centre)
    : world(simulated), space(spaceId), units(unitsFor(world, space, centre)),
      leastSubsteps(world.settings.physics.substeps), stepsPerSecond(world.settings.physics.stepsPerSecond),
      surfaces(world.settings.physics) {
    setSplit(1);
    static std::once_flag once;
    std::call_once(once, makeOneContact);
    ground.authored = world.share(staticBodyOf(world, space));
    std::set<Id> shapes;
    std::ranges::transform(shapesOf(world, ground.authored->id), std::inserter(shapes, shapes.end()),
                           &Element::id);
    groundShapes.refit(world, shapes);
    std::set<Id> maps;
    std::ranges::transform(tileMapsOf(world, ground.authored->id), std::inserter(maps, maps.end()),
                           &Element::id);
    groundTiles.refit(maps);
    for (const Element* child : world.children(space)) {
        if (child->is<Body>()) {
            addBody(child->id);
        }
    }
    for (const Element* child : world.children(space)) {
        if (child->is<Joint>() && !jointFault(world, *child)) {
            addJoint({world, world.share(child->id)}, false);
        }
    }
}

Simulation::Simulation(World& world, Id space, std::optional<Vec2> centre)
    : state_(std::make_unique<State>(world, space, centre)) {
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

std::size_t Simulation::movingCount() const {
    return state_->movingCount;
}

int Simulation::substepCount() const {
    return state_->substep.count;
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
    const float mass =
        live->role == BodyRole::RotationOnly ? boundedMass(held.GetInertia() / arm) : held.GetMass();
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
