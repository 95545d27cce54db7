#include "engine/physics/joints.h"

#include "engine/model/placement.h"

namespace orb::physics {
namespace {

b2Vec2 pointOn(const LiveBody& body, Vec2 local, const Units& units) {
    return body.role == Role::Ground ? units.point(local) : units.offset(local);
}

template <class Definition>
b2Joint* createBetween(Definition definition, b2Body& a, b2Vec2 onA, b2Body& b, b2Vec2 onB) {
    definition.bodyA = &a;
    definition.bodyB = &b;
    definition.localAnchorA = onA;
    definition.localAnchorB = onB;
    definition.collideConnected = true; // The ground is many bodies, so ContactRules decides.
    return a.GetWorld()->CreateJoint(&definition);
}

b2DistanceJointDef distanceBetween(float least, float greatest) {
    b2DistanceJointDef definition;
    definition.length = least;
    definition.minLength = least;
    definition.maxLength = greatest;
    return definition;
}

b2WheelJointDef slotAlong(b2Vec2 axis) {
    b2WheelJointDef definition;
    definition.enableLimit = true;
    definition.upperTranslation = axis.Normalize();
    definition.localAxisA = axis;
    return definition;
}

} // namespace

LiveJoint::LiveJoint(const World& world, Id id)
    : authored(world.share(id)), anchorA(authored->position), anchorB(authored->size) {
    const auto& joint = authored->as<Joint>();
    const Anchors anchors = anchorsOf(world, *authored);
    length = joint.length.value_or(distance(anchors.a, anchors.b));
    if (joint.type == JointType::Pivot) {
        anchorA = frameOf(world, joint.bodyA).inverse()(anchors.a);
        anchorB = frameOf(world, joint.bodyB).inverse()(anchors.b);
    }
}

Element LiveJoint::in(const World& world) const {
    Element element = *authored;
    auto& joint = element.as<Joint>();
    if (joint.type == JointType::Pin) {
        joint.length = length;
    } else if (joint.type == JointType::Pivot) {
        joint.pivot = limits::clamped(frameOf(world, joint.bodyA)(anchorA));
        joint.gap = limits::clamped(frameOf(world, joint.bodyB)(anchorB) - joint.pivot);
    }
    return element;
}

b2Joint* LiveJoint::create(const LiveBody& a, const LiveBody& b, const Units& units) const {
    const auto& joint = authored->as<Joint>();
    const b2Vec2 onA = pointOn(a, anchorA, units);
    const b2Vec2 onB = pointOn(b, anchorB, units);
    const bool isPin = joint.type == JointType::Pin;
    const float longest = units.length(isPin ? length : joint.max);
    const b2Vec2 slot = units.offset(joint.groove - anchorA);
    if ((isPin || joint.type == JointType::Slide) && longest > weldDistance) {
        return createBetween(distanceBetween(isPin ? longest : units.length(joint.min), longest), *a.body,
                             onA, *b.body, onB);
    }
    if (joint.type == JointType::Groove && slot.Length() > weldDistance) {
        return createBetween(slotAlong(slot), *a.body, onA, *b.body, onB);
    }
    // A Pivot, or a Joint with no length, which amounts to one.
    return createHinge(*a.body, onA, *b.body, onB);
}

b2Joint* createHinge(b2Body& anchor, b2Vec2 onAnchor, b2Body& body, b2Vec2 onBody) {
    return createBetween(b2RevoluteJointDef(), anchor, onAnchor, body, onBody);
}

} // namespace orb::physics
