#include "engine/physics/joints.h"

#include "engine/model/placement/placement.h"

namespace orb::physics {
namespace {

constexpr double strongest = 1e20; ///< The limit on a stiffness, a force or a torque.

b2Vec2 pointOn(const LiveBody& body, Vec2 local, const Units& units) {
    return body.role == BodyRole::Ground ? units.point(local) : units.offset(local);
}

template <class Definition>
b2Joint* createBetween(Definition definition, b2Body& a, b2Body& b) {
    definition.bodyA = &a;
    definition.bodyB = &b;
    definition.collideConnected = true; // The ground is many bodies, so ContactRules decides.
    return a.GetWorld()->CreateJoint(&definition);
}

float forceOf(double force, const Units& units) {
    return bounded(force / units.pixelsPerMetre, strongest);
}

float torqueOf(double torque, const Units& units) {
    return forceOf(torque / units.pixelsPerMetre, units);
}

/// The Body's Angle minus the angle of its Box2D body: whole turns, in radians.
double turnsOf(const LiveBody& body) {
    return toRadians(angleOfBody(*body.authored)) - body.start.angle + body.turns * 2 * std::numbers::pi;
}

/// Makes the Box2D joint for each Type.
class JointMaker {
public:
    JointMaker(const LiveJoint& joint, const LiveBody& a, const LiveBody& b, const Units& units)
        : live_(joint), joint_(joint.data()), a_(a), b_(b), units_(units),
          onA_(pointOn(a, joint.anchorA, units)), onB_(pointOn(b, joint.anchorB, units)),
          reference_(bounded(toRadians(joint.restAngle) + turnsOf(a) - turnsOf(b), most::length)) {}

    b2Joint* make() const {
        switch (joint_.type) {
        case JointType::Pin:
            return tether(live_.length, live_.length);
        case JointType::Slide:
            return tether(joint_.min, joint_.max);
        case JointType::Pivot:
            return hinge();
        case JointType::Groove:
            return slot();
        case JointType::Spring:
            return spring();
        case JointType::Weld:
            return weld();
        case JointType::Piston:
            return piston();
        case JointType::Wheel:
            return wheel();
        case JointType::Motor:
            return motor();
        case JointType::Pulley:
        case JointType::Gear:
            break;
        }
        return live_.coupling->attach(a_, b_);
    }

private:
    template <class Definition>
    b2Joint* anchored(Definition definition) const {
        definition.localAnchorA = onA_;
        definition.localAnchorB = onB_;
        return createBetween(definition, *a_.body, *b_.body);
    }

    /// Makes a distance joint, or a hinge if the greatest length is almost 0.
    b2Joint* tether(double least, double greatest) const {
        b2DistanceJointDef definition;
        definition.length = units_.length(least);
        definition.minLength = definition.length;
        definition.maxLength = units_.length(greatest);
        return definition.maxLength > weldDistance ? anchored(definition) : anchored(b2RevoluteJointDef());
    }

    b2Joint* hinge() const {
        b2RevoluteJointDef definition;
        definition.referenceAngle = reference_;
        definition.enableLimit = joint_.isLimited();
        definition.lowerAngle = bounded(toRadians(joint_.lower), most::length);
        definition.upperAngle = bounded(toRadians(joint_.upper), most::length);
        return anchored(definition);
    }

    b2Joint* slot() const {
        b2WheelJointDef definition;
        definition.enableLimit = true;
        definition.localAxisA = units_.offset(joint_.groove - live_.anchorA);
        definition.upperTranslation = definition.localAxisA.Normalize();
        return definition.upperTranslation > weldDistance ? anchored(definition)
                                                          : anchored(b2RevoluteJointDef());
    }

    b2Joint* spring() const {
        b2DistanceJointDef definition;
        definition.length = units_.length(joint_.restLength);
        setSpring(definition, inverseMass(a_, onA_) + inverseMass(b_, onB_));
        if (live_.springiness) {
            definition.stiffness = bounded(live_.springiness->stiffness, 1e-9,
                                           strongest); // A spring with no stiffness would not damp.
            definition.damping = bounded(live_.springiness->damping, strongest);
        }
        return anchored(definition);
    }

    b2Joint* weld() const {
        const auto inverseInertia = [](const LiveBody& end) {
            return end.body->GetInertia() > 0 ? 1.0 / end.body->GetInertia() : 0;
        };
        b2WeldJointDef definition;
        definition.referenceAngle = reference_;
        setSpring(definition, inverseInertia(a_) + inverseInertia(b_));
        return anchored(definition);
    }

    b2Joint* piston() const {
        b2PrismaticJointDef definition;
        definition.localAxisA = axis();
        definition.referenceAngle = reference_;
        definition.enableLimit = joint_.isLimited();
        definition.lowerTranslation = units_.length(joint_.lower);
        definition.upperTranslation = units_.length(joint_.upper);
        return anchored(definition);
    }

    b2Joint* wheel() const {
        b2WheelJointDef definition;
        definition.localAxisA = axis();
        definition.enableLimit = joint_.isLimited();
        definition.lowerTranslation = units_.length(joint_.lower);
        definition.upperTranslation = units_.length(joint_.upper);
        setSpring(definition, inverseMass(a_, onA_) + inverseMass(b_, onB_));
        return anchored(definition);
    }

    b2Joint* motor() const {
        if (joint_.grip) {
            b2FrictionJointDef friction;
            friction.localAnchorA = pointOn(a_, joint_.offset, units_);
            friction.localAnchorB = pointOn(b_, *joint_.grip, units_);
            return createBetween(friction, *a_.body, *b_.body);
        }
        // The ground's body is at the simulation's origin, not at the world's.
        const Vec2 shift =
            b_.role == BodyRole::Ground ? Transform::pose({}, live_.restAngle)(units_.origin) : Vec2{};
        b2MotorJointDef definition;
        definition.linearOffset = pointOn(a_, joint_.offset + shift, units_);
        definition.angularOffset = reference_;
        return createBetween(definition, *a_.body, *b_.body);
    }

    b2Vec2 axis() const { return bounded(direction(angleOf(joint_.axis)), 1); }

    /// The Body's inverse mass for a push at `anchor`. A pinwheel only turns.
    static double inverseMass(const LiveBody& end, b2Vec2 anchor) {
        if (end.role == BodyRole::RotationOnly) {
            return end.body->GetInertia() > 0
                       ? static_cast<double>(anchor.LengthSquared()) / end.body->GetInertia()
                       : 0;
        }
        return end.role == BodyRole::Free ? 1.0 / end.body->GetMass() : 0;
    }

    template <class Definition>
    void setSpring(Definition& definition, double inverseOfMass) const {
        const double mass = inverseOfMass > 0 ? 1 / inverseOfMass : 0;
        const double pace = 2 * std::numbers::pi * joint_.frequency;
        definition.stiffness = pace > 0 ? bounded(mass * pace * pace, 1e-9, strongest) : 0;
        definition.damping = bounded(2 * mass * joint_.dampingRatio * pace, strongest);
    }

    const LiveJoint& live_;
    const Joint& joint_;
    const LiveBody& a_;
    const LiveBody& b_;
    const Units& units_;
    b2Vec2 onA_;
    b2Vec2 onB_;
    float reference_; ///< The rest angle, between the Box2D bodies.
};

template <class Turning>
void setTurningMotor(Turning& live, const Joint& joint, const Units& units) {
    live.EnableMotor(joint.motorForce > 0);
    live.SetMotorSpeed(bounded(toRadians(joint.motorSpeed * joint.throttle), most::speed));
    live.SetMaxMotorTorque(torqueOf(joint.motorForce, units));
}

} // namespace

LiveJoint::LiveJoint(const World& world, ElementPtr joint, std::optional<Springiness> spring)
    : authored(std::move(joint)), springiness(spring), anchorA(authored->position), anchorB(authored->size) {
    const Anchors anchors = anchorsOf(world, *authored);
    length = heldLengthOf(world, *authored);
    restAngle = data().restAngle.value_or(angleBetween(world, data()));
    if (data().type == JointType::Pivot) {
        anchorA = frameOf(world, data().bodyA).inverse()(anchors.a);
        anchorB = frameOf(world, data().bodyB).inverse()(anchors.b);
    }
}

Element LiveJoint::in(const World& world) const {
    Element element = *authored;
    auto& joint = element.as<Joint>();
    if (joint.type == JointType::Pin || joint.type == JointType::Pulley) {
        joint.length = std::min(length, range::span.most);
    } else if (joint.type == JointType::Pivot) {
        joint.pivot = limits::clamped(frameOf(world, joint.bodyA)(anchorA));
        joint.gap = limits::clamped(frameOf(world, joint.bodyB)(anchorB) - joint.pivot);
    }
    if (joint.hasRestAngle()) {
        joint.restAngle = restAngle;
    }
    return element;
}

b2Joint* LiveJoint::create(const LiveBody& a, const LiveBody& b, const Units& units) {
    if (data().type == JointType::Pulley || data().type == JointType::Gear) {
        coupling = std::make_shared<Coupling>(*this, units);
    }
    return JointMaker(*this, a, b, units).make();
}

void LiveJoint::retune(const Units& units, int split) const {
    const Joint& joint = data();
    if (live == nullptr) {
        return;
    }
    if (joint.type == JointType::Pivot) {
        setTurningMotor(*static_cast<b2RevoluteJoint*>(live), joint, units);
    } else if (joint.type == JointType::Wheel) {
        setTurningMotor(*static_cast<b2WheelJoint*>(live), joint, units);
    } else if (joint.type == JointType::Piston) {
        auto& piston = *static_cast<b2PrismaticJoint*>(live);
        piston.EnableMotor(joint.motorForce > 0);
        piston.SetMotorSpeed(units.velocity({joint.motorSpeed * joint.throttle, 0}).x);
        piston.SetMaxMotorForce(forceOf(joint.motorForce, units));
    } else if (joint.type == JointType::Motor && joint.grip) {
        auto& friction = *static_cast<b2FrictionJoint*>(live);
        friction.SetMaxForce(forceOf(joint.motorForce, units));
        friction.SetMaxTorque(torqueOf(joint.motorTorque, units));
    } else if (joint.type == JointType::Motor) {
        auto& motor = *static_cast<b2MotorJoint*>(live);
        motor.SetCorrectionFactor(static_cast<float>(1 - std::pow(1 - joint.correction, 1.0 / split)));
        motor.SetMaxForce(forceOf(joint.motorForce, units));
        motor.SetMaxTorque(torqueOf(joint.motorTorque, units));
    }
}

b2Joint* createHinge(b2Body& anchor, b2Vec2 onAnchor, b2Body& body, b2Vec2 onBody) {
    b2RevoluteJointDef definition;
    definition.localAnchorA = onAnchor;
    definition.localAnchorB = onBody;
    return createBetween(definition, anchor, body);
}

} // namespace orb::physics
