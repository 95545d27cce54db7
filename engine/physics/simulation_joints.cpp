#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"
#include "engine/physics/simulation_state.h"

// Keeps Box2D's joints in step with the Joints and the ties, and weighs what they bear.
namespace orb {

using namespace physics;

namespace {

/// Whether Box2D can take the change without the joint being made anew.
bool keepsStructure(const Element& before, const Element& after) {
    Joint retuned = before.as<Joint>();
    const auto& wanted = after.as<Joint>();
    retuned.motorSpeed = wanted.motorSpeed;
    retuned.throttle = wanted.throttle;
    retuned.motorForce = wanted.motorForce;
    retuned.motorTorque = wanted.motorTorque;
    retuned.maxForce = wanted.maxForce;
    return retuned == wanted && before.position == after.position && before.size == after.size;
}

void wakeEnds(b2Joint* joint) {
    if (joint != nullptr) {
        joint->GetBodyA()->SetAwake(true);
        joint->GetBodyB()->SetAwake(true);
    }
}

} // namespace

void Simulation::State::addJoint(LiveJoint joint, bool wakes) {
    const Id id = joint.authored->id;
    LiveJoint& added = joints.insert_or_assign(id, std::move(joint)).first->second;
    jointsOn[added.data().bodyA].insert(id);
    jointsOn[added.data().bodyB].insert(id);
    connect(added);
    wakeEnds(wakes ? added.live : nullptr);
    areJointsStale = true;
}

void Simulation::State::removeJoint(Id id) {
    const auto found = joints.find(id);
    if (found == joints.end()) {
        return;
    }
    disconnect(found->second);
    for (const Id body : {found->second.data().bodyA, found->second.data().bodyB}) {
        if (jointsOn[body].erase(id); jointsOn[body].empty()) {
            jointsOn.erase(body);
        }
    }
    joints.erase(found);
}

void Simulation::State::connect(LiveJoint& joint) {
    const LiveBody& a = bodyOrGround(joint.data().bodyA);
    const LiveBody& b = bodyOrGround(joint.data().bodyB);
    if (a.isDynamic() || b.isDynamic()) {
        joint.live = joint.create(a, b, units);
        joint.retune(units, substep.split);
    }
    if (!joint.data().collide) {
        rules.keepApart(a, b, true);
    }
    joint.ends = {&a, &b};
    joint.isConnected = true;
    areLinkagesStale = true;
}

void Simulation::State::disconnect(LiveJoint& joint) {
    if (!std::exchange(joint.isConnected, false)) {
        return;
    }
    areLinkagesStale = true;
    if (joint.live != nullptr) {
        box2d.DestroyJoint(std::exchange(joint.live, nullptr));
    }
    if (!joint.data().collide) {
        rules.keepApart(bodyOrGround(joint.data().bodyA), bodyOrGround(joint.data().bodyB), false);
    }
}

void Simulation::State::realignJoints(const LiveBody& body) {
    const auto attached = jointsOn.find(body.authored->id);
    if (attached == jointsOn.end()) {
        return;
    }
    for (const Id id : attached->second) {
        LiveJoint& joint = joints.at(id);
        if (joint.data().hasRestAngle() &&
            (joint.data().type != JointType::Pivot || joint.data().isLimited())) {
            disconnect(joint);
            connect(joint);
        }
    }
}

void Simulation::State::changeJoint(const Element* before, const Element* after) {
    const Id id = (after != nullptr ? after : before)->id;
    if (before == nullptr || after == nullptr || !keepsStructure(*before, *after)) {
        changedJoints.insert(id);
    } else if (joints.contains(id) && !changedJoints.contains(id)) {
        LiveJoint& joint = joints.at(id);
        joint.authored = world.share(id);
        joint.retune(units, substep.split);
        wakeEnds(before->data != after->data ? joint.live : nullptr);
    }
}

void Simulation::State::meshGears() {
    const auto liveAxleOf = [&](Id body) -> const LiveJoint* {
        const Element* axle = axleOf(world, body);
        const auto found = axle != nullptr ? joints.find(axle->id) : joints.end();
        return found != joints.end() && found->second.data().isAxle() ? &found->second : nullptr;
    };
    for (const LiveJoint& joint : std::views::values(joints)) {
        if (joint.live != nullptr && joint.data().type == JointType::Gear) {
            joint.coupling->setAxles(liveAxleOf(joint.data().bodyA), liveAxleOf(joint.data().bodyB));
        }
    }
}

std::vector<LiveJoint*> Simulation::State::prepareJoints() {
    const bool canBreak = world.settings.physics.has(Capability::Strength);
    std::vector<LiveJoint*> breakable;
    for (auto& [id, joint] : joints) {
        if (joint.live == nullptr || !joint.live->IsEnabled()) {
            continue;
        }
        // However slowly a motor runs, it must keep going.
        wakeEnds(joint.data().motorSpeed != 0 && joint.data().motorForce > 0 ? joint.live : nullptr);
        if (canBreak && joint.data().maxForce < infinity) {
            joint.force = 0;
            breakable.push_back(&joint);
        }
    }
    return breakable;
}

void Simulation::State::weighJoints(const std::vector<LiveJoint*>& breakable) const {
    for (LiveJoint* joint : breakable) {
        const float force = joint->live->GetReactionForce(1 / substep.seconds).Length();
        joint->force +=
            bounded(force, 0, std::numeric_limits<float>::max()) * units.pixelsPerMetre / substep.count;
    }
}

void Simulation::tie(Element joint, std::optional<Springiness> springiness) {
    state_->rebuild();
    state_->addJoint({state_->world, std::make_shared<const Element>(std::move(joint)), springiness},
                     state_->hasStepped);
}

void Simulation::untie(Id tie) {
    state_->removeJoint(tie);
}

std::optional<Element> Simulation::jointNow(Id joint) const {
    const State& state = *state_;
    const auto found = state.joints.find(joint);
    if (found == state.joints.end() || state.changedJoints.contains(joint)) {
        return std::nullopt;
    }
    return found->second.in(state.world);
}

void Simulation::addStrains(std::map<Id, double>& strains) const {
    for (const auto& [id, joint] : state_->joints) {
        if (joint.data().maxForce < infinity && state_->world.settings.physics.has(Capability::Strength)) {
            strains[id] = joint.force > 0 ? std::min(joint.force / joint.data().maxForce, 1.0) : 0;
        }
    }
}

} // namespace orb
