#include "engine/model/recipes/resizing.h"

#include <algorithm>

namespace orb {
namespace {

class Resizer {
public:
    explicit Resizer(const Resizing& resizing) : resizing_(resizing), factor_(resizing.factor) {}

    void place(Vec2& point) const { point = limits::clamped(resizing_.map()(point)) + Vec2{}; }

    void grow(double& length) const {
        length = std::isfinite(length) ? std::clamp(length * factor_, -limits::coordinate, limits::coordinate)
                                       : length;
    }

    void grow(Vec2& size) const { size = limits::clamped(size * factor_); }

    /// Multiplies by the factor, `power` times.
    void weigh(double& amount, int power) const {
        for (int i = 0; i < power && std::isfinite(amount); ++i) {
            amount = std::min(amount * factor_, 1e300);
        }
    }

    void turn(double& angle) const { angle = resizing_.isMirrored ? 0 - angle : angle; }

    void aim(Vec2& heading) const { turn(heading.x); }

    void turnLimits(double& lower, double& upper) const {
        if (resizing_.isMirrored) {
            std::tie(lower, upper) = std::pair(0 - upper, 0 - lower);
        }
    }

    void resize(Element& element, Body& body) const {
        grow(element.size);
        turn(body.angle);
        turn(body.angularVelocity);
        aim(body.velocity);
        weigh(body.mass, 2);
        weigh(body.toughness, 2);
        weigh(body.moment, body.autoMoment ? 0 : 4);
    }

    void resize(Element& element, Shape& shape) const {
        shape.type == ShapeType::Segment ? place(element.size) : grow(element.size);
        mapPoints(shape, resizing_.map());
        aim(shape.surfaceVelocity);
        aim(shape.zoneFlow);
        if (shape.zoneGravity) {
            aim(*shape.zoneGravity);
        }
        if (shape.zoneFalloff) {
            shape.zoneFalloff = std::clamp(*shape.zoneFalloff * factor_, 1.0, limits::coordinate);
        }
    }

    void resize(Element& element, Joint& joint) const {
        for (Vec2* point :
             {&element.size, &joint.pivot, &joint.gap, &joint.offset, &joint.overA, &joint.overB}) {
            place(*point);
        }
        if (joint.type == JointType::Groove) {
            place(joint.groove);
        }
        if (joint.grip) {
            place(*joint.grip);
        }
        for (double* span : {&joint.min, &joint.max, &joint.restLength}) {
            grow(*span);
        }
        if (joint.length) {
            grow(*joint.length);
        }
        if (joint.restAngle) {
            turn(*joint.restAngle);
        }
        if (joint.hasAxis()) {
            aim(joint.axis);
            grow(joint.lower);
            grow(joint.upper);
        } else {
            turnLimits(joint.lower, joint.upper);
        }
        const bool pushes = joint.type == JointType::Piston || joint.type == JointType::Motor;
        pushes ? grow(joint.motorSpeed) : turn(joint.motorSpeed);
        weigh(joint.motorForce, pushes ? 2 : 3);
        weigh(joint.motorTorque, 3);
        weigh(joint.maxForce, 2);
    }

    /// Text is not mirrored, and grows with the Sprite's Scale alone.
    void resize(Element& element, Sprite& sprite) const {
        grow(sprite.text.empty() ? element.size : sprite.scale);
        turn(sprite.rotation);
        if (sprite.tileSize && sprite.text.empty()) {
            grow(*sprite.tileSize);
        }
        if (resizing_.isMirrored) {
            sprite.flipHorizontal = !sprite.flipHorizontal;
            sprite.pivot.x = 1 - sprite.pivot.x;
        }
    }

    void resize(Element& /*element*/, TileMap& map) const {
        place(map.scale);
        turn(map.rotation);
    }

    void resize(Element& /*element*/, OneOf<WorldSpace, StaticBody> auto& /*fixture*/) const {}

    void resize(Emitter& emitter) const {
        place(emitter.position);
        grow(emitter.area);
        for (double* span : {&emitter.size, &emitter.endSize, &emitter.speed}) {
            *span = std::clamp(*span * factor_, -1e4, 1e4);
        }
        aim(emitter.gravity);
        emitter.direction =
            resizing_.isMirrored ? std::remainder(180 - emitter.direction, 360) : emitter.direction;
    }

    void resizeParameters(Attachment& attachment, const BehaviourTypes* types) const {
        const auto* behaviour = std::get_if<Behaviour>(&attachment);
        if (behaviour == nullptr) {
            return;
        }
        for (const Parameter& parameter : behaviourType(types, behaviour->type).parameters) {
            Value value = parameterOf(*behaviour, parameter);
            if (auto* offset = std::get_if<Vec2>(&value);
                offset != nullptr && parameter.handle == Parameter::Handle::Offset) {
                place(*offset);
            } else if (auto* radius = std::get_if<double>(&value);
                       radius != nullptr && parameter.handle == Parameter::Handle::Radius) {
                grow(*radius);
            } else {
                continue;
            }
            setField(attachment, parameter.name, spellParameter(parameter, value));
        }
    }

private:
    const Resizing& resizing_;
    double factor_;
};

} // namespace

void Resizing::applyTo(Element& element, const BehaviourTypes* types) const {
    if (!changesNothing()) {
        const Resizer resizer(*this);
        resizer.place(element.position);
        std::visit([&](auto& data) { resizer.resize(element, data); }, element.data);
        for (Emitter& emitter : allOfType<Emitter>(element.attachments)) {
            resizer.resize(emitter);
        }
        for (Attachment& attachment : element.attachments) {
            resizer.resizeParameters(attachment, types);
        }
    }
}

void Resizing::applyTo(Constraint& constraint) const {
    const Resizer resizer(*this);
    if (constraint.length) {
        resizer.grow(*constraint.length);
    }
    if (constraint.anchor) {
        resizer.place(*constraint.anchor);
    }
    if (constraint.restAngle) {
        resizer.turn(*constraint.restAngle);
    }
    resizer.place(constraint.gap);
    resizer.turnLimits(constraint.lower, constraint.upper);
    if (constraint.type == ConstraintType::Spring) {
        resizer.weigh(constraint.stiffness, 2);
        resizer.weigh(constraint.damping, 2);
    }
    resizer.weigh(constraint.maxForce, 2);
}

} // namespace orb
