#include "link.h"

#include "layer.h"

namespace orbsmith::flat {

Link::Link(Layer& layer, Thing& itsThing)
    : thing(itsThing), layer_(layer), ends_{layer.actors.at(thing.data.value("BodyA", 0)).body,
                                            layer.actors.at(thing.data.value("BodyB", 0)).body} {
    for (const Node* def : childrenOf(thing.data, "JointDef")) {
        def_ = def;
        isPulley_ = def->at("Type") == "Pulley";
        hasMotor_ = def->value("MotorSpeed", 0.0F) != 0 && def->value("MotorForce", 0.0F) > 0;
        maxForce_ = def->at("Type") == "Gear" ? maxForce_ : scaled("MaxForce");
        thing.joint = make(def->at("Type"));
    }
}

/// Converts a value whose unit has px to this power.
float Link::scaled(const char* attribute, int power) const {
    return numberOf(*def_, attribute) / std::pow(layer_.pixelsPerMetre, static_cast<float>(power));
}

template <class Definition>
b2Joint* Link::create(Definition definition) {
    definition.bodyA = ends_[0];
    definition.bodyB = ends_[1];
    definition.collideConnected = def_->at("Collide");
    definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&thing);
    if constexpr (requires { definition.localAnchorA; }) {
        definition.localAnchorA = layer_.metres(def_->at("AnchorA"));
        definition.localAnchorB = layer_.metres(def_->at("AnchorB"));
    }
    if constexpr (requires { definition.referenceAngle; }) {
        definition.referenceAngle = numberOf(*def_, "RestAngle") * radiansPerDegree;
    }
    if constexpr (requires { definition.stiffness; }) {
        const int power = definition.type == e_weldJoint ? 2 : 0;
        definition.stiffness = scaled("Stiffness", power);
        definition.damping = scaled("Damping", power);
    }
    if constexpr (requires { definition.enableLimit; }) {
        definition.enableLimit = def_->at("Limited");
        definition.enableMotor = numberOf(*def_, "MotorForce") > 0;
    }
    if constexpr (requires { definition.localAxisA; }) {
        definition.localAxisA = pointOf(def_->at("Axis"));
        definition.lowerTranslation = scaled("Lower");
        definition.upperTranslation = scaled("Upper");
    }
    if constexpr (requires { definition.maxMotorTorque; }) {
        definition.motorSpeed = numberOf(*def_, "MotorSpeed") * radiansPerDegree;
        definition.maxMotorTorque = scaled("MotorForce", 2);
    }
    if constexpr (requires { definition.maxTorque; }) {
        definition.maxForce = isPulley_ ? 0 : scaled("MotorForce");
        definition.maxTorque = isPulley_ ? 0 : scaled("MotorTorque", 2);
    }
    return layer_.world.CreateJoint(&definition);
}

b2Joint* Link::make(const std::string& type) {
    if (type == "Distance") {
        b2DistanceJointDef tether;
        tether.length = scaled("Length");
        tether.minLength = scaled("Min");
        tether.maxLength = std::min(scaled("Max"), b2_maxFloat);
        return create(tether);
    }
    if (type == "Motor") {
        b2MotorJointDef motor;
        motor.linearOffset = layer_.metres(def_->at("Offset"));
        motor.angularOffset = numberOf(*def_, "RestAngle") * radiansPerDegree;
        motor.correctionFactor = def_->at("Correction");
        return create(motor);
    }
    // A Pulley's lasting joint exerts nothing. It keeps the Bodies from colliding, and has them sleep and
    // wake together.
    return type == "Friction" || isPulley_ ? create(b2FrictionJointDef())
           : type == "Weld"                ? create(b2WeldJointDef())
           : type == "Gear"                ? makeGear()
                                           : makeAxle(type);
}

b2Joint* Link::makeAxle(const std::string& type) {
    if (type == "Revolute") {
        b2RevoluteJointDef hinge;
        hinge.lowerAngle = numberOf(*def_, "Lower") * radiansPerDegree;
        hinge.upperAngle = numberOf(*def_, "Upper") * radiansPerDegree;
        return create(hinge);
    }
    b2PrismaticJointDef piston;
    piston.motorSpeed = scaled("MotorSpeed");
    piston.maxMotorForce = scaled("MotorForce");
    return type == "Prismatic" ? create(piston) : create(b2WheelJointDef());
}

/// Box2D's gear only copies from its axles, so they are made for that alone. Idle joints keep the carriers in
/// its island.
b2Joint* Link::makeGear() {
    std::array<b2Joint*, 2> axles{};
    for (std::size_t i = 0; i < 2; ++i) {
        carriers_[i] = layer_.actors.at(def_->value(i == 0 ? "CarrierA" : "CarrierB", 0)).body;
        const auto join = [&](auto definition, auto... axis) {
            definition.Initialize(carriers_[i], ends_[i], ends_[i]->GetPosition(), axis...);
            definition.collideConnected = true;
            return layer_.world.CreateJoint(&definition);
        };
        const b2Vec2 rail = pointOf(def_->at(i == 0 ? "RailA" : "RailB"));
        axles[i] = rail == b2Vec2_zero ? join(b2RevoluteJointDef()) : join(b2PrismaticJointDef(), rail);
        idlers_.push_back(join(b2FrictionJointDef()));
    }
    b2GearJointDef definition;
    definition.joint1 = axles[1];
    definition.joint2 = axles[0];
    definition.ratio = def_->at("Ratio");
    b2Joint* gear = create(definition);
    std::ranges::for_each(axles, [&](b2Joint* axle) { layer_.world.DestroyJoint(axle); });
    return gear;
}

Link::Rope Link::measureRope() const {
    Rope rope{scaled("Length"), {thing.joint->GetAnchorA(), thing.joint->GetAnchorB()}, {}};
    for (std::size_t i = 0; i < 2; ++i) {
        const float falls = i == 0 ? 1 : numberOf(*def_, "Ratio");
        rope.pulls[i] = layer_.metres(def_->at(i == 0 ? "OverA" : "OverB")) - rope.points[i];
        rope.slack -= falls * rope.pulls[i].Normalize();
        rope.pulls[i] *= falls;
    }
    return rope;
}

/// Box2D's pulley can push, so it is there only while the rope is taut.
void Link::beforeSubstep() {
    if (hasMotor_) {
        ends_[1]->SetAwake(true);
    }
    if (!isPulley_) {
        return;
    }
    const Rope rope = measureRope();
    const auto easingOf = [&](std::size_t i) {
        return b2Dot(ends_[i]->GetLinearVelocityFromWorldPoint(rope.points[i]), rope.pulls[i]);
    };
    const float slackToCome = rope.slack + (easingOf(0) + easingOf(1)) * layer_.seconds;
    if (tautRope_ != nullptr && slackToCome > 4 * b2_linearSlop) {
        layer_.world.DestroyJoint(std::exchange(tautRope_, nullptr));
    } else if (tautRope_ == nullptr && slackToCome < b2_linearSlop) {
        b2PulleyJointDef pulley;
        pulley.groundAnchorA = layer_.metres(def_->at("OverA"));
        pulley.groundAnchorB = layer_.metres(def_->at("OverB"));
        pulley.lengthA = scaled("Length");
        pulley.ratio = def_->at("Ratio");
        tautRope_ = create(pulley);
    }
}

void Link::afterSubstep() {
    if (tautRope_ != nullptr) {
        const Rope rope = measureRope();
        if (const float push = b2Dot(tautRope_->GetReactionForce(1), rope.pulls[1]) / rope.pulls[1].Length();
            push > 0) {
            ends_[0]->ApplyLinearImpulse(push * rope.pulls[0], rope.points[0], true);
            ends_[1]->ApplyLinearImpulse(push * rope.pulls[1], rope.points[1], true);
            layer_.world.DestroyJoint(std::exchange(tautRope_, nullptr));
        }
    }
    if (std::isfinite(maxForce_)) {
        load_ +=
            (tautRope_ != nullptr ? tautRope_ : thing.joint)->GetReactionForce(1 / layer_.seconds).Length();
    }
}

bool Link::endStep() {
    return std::exchange(load_, 0) / static_cast<float>(layer_.substeps) > maxForce_;
}

void Link::destroy() {
    idlers_.insert(idlers_.begin(), {std::exchange(thing.joint, nullptr), tautRope_});
    for (b2Joint* joint : idlers_) {
        if (joint != nullptr) {
            layer_.world.DestroyJoint(joint);
        }
    }
    thing.isRemoved = true;
}

} // namespace orbsmith::flat
