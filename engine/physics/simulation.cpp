#include "engine/physics/simulation.h"

#include "engine/model/faults.h"
#include "engine/model/tree.h"
#include "engine/physics/bodies.h"
#include "engine/physics/contact_rules.h"
#include "engine/physics/joints.h"

namespace orb {

using namespace physics;

namespace {

constexpr int velocityIterations = 10;
constexpr int positionIterations = 4;

/// The origin is the median Body's place, rounded so that ordinary levels keep the world's own.
Units unitsFor(const World& world, Id space) {
    const double scale = std::clamp(world.settings.physics.pixelsPerMetre, 1e-6, 1e9);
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

float substepSeconds(const PhysicsBlock& physics) {
    return 1.0F / static_cast<float>(physics.stepsPerSecond * physics.substeps);
}

bool isFinite(const b2Body& body) {
    return body.GetPosition().IsValid() && body.GetLinearVelocity().IsValid() && b2IsValid(body.GetAngle()) &&
           b2IsValid(body.GetAngularVelocity());
}

} // namespace

class Simulation::State {
public:
    State(const World& world, Id space)
        : units_(unitsFor(world, space)), substeps_(world.settings.physics.substeps),
          substepSeconds_(substepSeconds(world.settings.physics)),
          bounds_(world.at(space).as<WorldSpace>().bounds.value_or(Rect::around({}, limits::coordinate))),
          rules_(box2d_, substepSeconds_), factory_(box2d_, units_, substepSeconds_) {
        ground_.authored = world.share(staticBodyOf(world, space));
        factory_.createGround(world, ground_);
        byId_[ground_.authored->id] = &ground_;
        const std::vector<Id> crowdedList = crowdedBodies(world, space);
        const std::set<Id> crowded(crowdedList.begin(), crowdedList.end());
        for (const Element* child : world.children(space)) {
            if (child->is<Body>()) {
                LiveBody& live = bodies_.emplace_back(LiveBody{.authored = world.share(child->id)});
                factory_.createBody(world, live, ground_, !crowded.contains(child->id));
                byId_[child->id] = &live;
            }
        }
        for (const Element* child : world.children(space)) {
            if (child->is<Joint>() && !jointFault(world, *child)) {
                addJoint(world, *child);
            }
        }
    }

    void step() {
        for (int i = 0; i < substeps_; ++i) {
            for (LiveBody& live : bodies_) {
                // As a force, since gravity differs from Body to Body. Like gravity, it wakes nothing.
                live.body->ApplyForceToCenter(live.body->GetMass() * live.acceleration, false);
                live.isStale = live.isStale || isActive(live);
                live.stepStart = live.body->GetPosition();
            }
            rules_.beforeStep();
            box2d_.Step(substepSeconds_, velocityIterations, positionIterations);
            for (LiveBody& live : bodies_) {
                if (isActive(live)) {
                    afterMoving(live);
                }
            }
        }
    }

    void writeTo(World& world) {
        for (LiveBody& live : bodies_) {
            if (live.isStale) {
                world.put(movedBody(live, units_));
            }
        }
        for (const LiveJoint& joint : joints_) {
            const auto& ends = joint.authored->as<Joint>();
            if (byId_.at(ends.bodyA)->isStale || byId_.at(ends.bodyB)->isStale) {
                world.put(joint.in(world));
            }
        }
        for (LiveBody& live : bodies_) {
            live.isStale = false;
        }
    }

    std::optional<Vec2> positionOf(Id id) const {
        const auto live =
            std::ranges::find(bodies_, id, [](const LiveBody& each) { return each.authored->id; });
        return live == bodies_.end() || live->body == nullptr
                   ? std::nullopt
                   : std::optional(movedBody(*live, units_).position);
    }

    void grab(Id id, Vec2 point) {
        release();
        const auto found = byId_.find(id);
        if (found == byId_.end() || !found->second->isDynamic()) {
            return;
        }
        b2Body& body = *found->second->body;
        b2MouseJointDef definition;
        definition.bodyA = ground_.body;
        definition.bodyB = &body;
        definition.collideConnected = true;
        definition.target = units_.point(point);
        // A pinwheel's mass never moves: the hand feels only its inertia.
        const float arm = std::max(b2DistanceSquared(definition.target, body.GetPosition()), 0.01F);
        const float mass =
            found->second->role == Role::Pinwheel ? boundedMass(body.GetInertia() / arm) : body.GetMass();
        constexpr float radiansPerSecond = 40;
        definition.stiffness = mass * radiansPerSecond * radiansPerSecond;
        definition.damping = 2 * mass * radiansPerSecond * 0.8F;
        definition.maxForce = 2000 * mass;
        hand_ = static_cast<b2MouseJoint*>(box2d_.CreateJoint(&definition));
        body.SetAwake(true);
    }

    void dragTo(Vec2 point) {
        if (hand_ != nullptr) {
            hand_->SetTarget(units_.point(point));
        }
    }

    void release() {
        if (hand_ != nullptr) {
            box2d_.DestroyJoint(std::exchange(hand_, nullptr));
        }
    }

private:
    static bool isActive(const LiveBody& live) { return live.body->IsAwake() && live.body->IsEnabled(); }

    void addJoint(const World& world, const Element& element) {
        const LiveBody& a = *byId_.at(element.as<Joint>().bodyA);
        const LiveBody& b = *byId_.at(element.as<Joint>().bodyB);
        const LiveJoint& joint = joints_.emplace_back(world, element.id);
        if (a.isDynamic() || b.isDynamic()) {
            joint.create(a, b, units_);
        }
        if (!element.as<Joint>().collide) {
            rules_.keepApart(a, b);
        }
    }

    void afterMoving(LiveBody& live) {
        b2Body& body = *live.body;
        live.isStale = true;
        if (!isFinite(body)) {
            // Nothing known leads here, but one NaN would spread to every Body that it touches.
            body.SetEnabled(false);
            body.SetTransform(live.start.position, live.start.angle);
            body.SetAwake(false);
        } else if (!bounds_.contains(units_.origin + units_.pixels(body.GetPosition()))) {
            body.SetEnabled(false);
        } else if (std::abs(body.GetAngle()) > 64) {
            // A float that counts many turns is too coarse to add a slow one to.
            const double turns = std::trunc(body.GetAngle() / (2 * std::numbers::pi));
            body.SetTransform(body.GetPosition(),
                              static_cast<float>(body.GetAngle() - turns * 2 * std::numbers::pi));
            live.turns += turns;
        }
    }

    Units units_;
    int substeps_;
    float substepSeconds_;
    Rect bounds_;
    b2World box2d_{{0, 0}};
    ContactRules rules_;
    BodyFactory factory_;
    LiveBody ground_;
    std::deque<LiveBody> bodies_;
    std::unordered_map<Id, LiveBody*> byId_;
    std::vector<LiveJoint> joints_;
    b2MouseJoint* hand_ = nullptr;
};

Simulation::Simulation(const World& world, Id space) : state_(std::make_unique<State>(world, space)) {
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::step() {
    state_->step();
}

void Simulation::writeTo(World& world) {
    state_->writeTo(world);
}

std::optional<Vec2> Simulation::positionOf(Id body) const {
    return state_->positionOf(body);
}

void Simulation::grab(Id body, Vec2 point) {
    state_->grab(body, point);
}

void Simulation::dragTo(Vec2 point) {
    state_->dragTo(point);
}

void Simulation::release() {
    state_->release();
}

} // namespace orb
