#include "editor/core/operations/elements/strengths.h"

#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/bodies.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/value_text.h"

namespace orb {

namespace {

double massOf(const Element& element) {
    return element.is<Body>() && element.as<Body>().isDynamic() ? element.as<Body>().mass : infinity;
}

/// Returns the gravity on `body`, but at least the default: a weightless mass still needs force to move.
double gravityOn(const World& world, Id body) {
    const std::optional<Vec2>& own = world.at(world.at(body).parent).as<WorldSpace>().gravity;
    return std::clamp(length(own.value_or(world.settings.physics.gravity)), PhysicsBlock().gravity.y, 1e9);
}

double weightOn(const World& world, const Joint& joint) {
    return joinedMass(world, {joint.bodyA, joint.bodyB}) * gravityOn(world, joint.bodyA);
}

/// How far the Body reaches from a world point.
double reachOf(const World& world, Id body, Vec2 point) {
    const Rect box = world.at(body).is<Body>() ? treeBounds(world, world.at(body)) : Rect::around(point, 0);
    return std::max({point.x - box.left, box.right - point.x, point.y - box.top, box.bottom - point.y, 1.0});
}

} // namespace

double toThreeFigures(double number) {
    return parseNumber(fmt::format("{:.3g}", number)).value_or(0);
}

double joinedMass(const World& world, std::initializer_list<Id> bodies) {
    Ids moving;
    std::ranges::copy_if(bodies, std::back_inserter(moving), [&](Id id) { return world.at(id).is<Body>(); });
    const IdSet pieces = waitingPieces(world);
    double total = 0;
    for (const Id id : connectedItemsOf(world, moving)) {
        const double mass = massOf(world.at(id));
        total += mass < infinity && !pieces.contains(id) ? mass : 0;
    }
    return total > 0 ? std::min(total, 1e12) : 1;
}

void fitMotor(const World& world, Element& element) {
    auto& joint = element.as<Joint>();
    const double weight = weightOn(world, joint);
    const Vec2 anchor = anchorsOf(world, element).b;
    const double reach = reachOf(world, world.at(joint.bodyB).is<Body>() ? joint.bodyB : joint.bodyA, anchor);
    // A wheel that is too strong turns its car over.
    const bool drivesVehicle =
        world.at(joint.bodyA).is<Body>() && distance(anchor, world.at(joint.bodyB).position) < reach / 4;
    double speed = 90;
    if (joint.type == JointType::Motor) {
        joint.motorForce = toThreeFigures(5 * weight);
        joint.motorTorque = toThreeFigures(5 * weight * reach);
        return;
    }
    if (joint.type == JointType::Piston) {
        joint.motorForce = toThreeFigures(5 * weight);
        speed = 50;
    } else if (drivesVehicle) {
        joint.motorForce = toThreeFigures(0.5 * weight * reach);
        speed = toThreeFigures(toDegrees(250 / reach));
    } else {
        joint.motorForce = toThreeFigures(4 * weight * reach);
    }
    joint.motorSpeed = joint.motorSpeed != 0 ? joint.motorSpeed : speed;
}

void fitSpring(const World& world, Element& element) {
    auto& joint = element.as<Joint>();
    const double sag = joint.type == JointType::Wheel ? 12 : 24; // In px, under the whole load.
    const double inverseMass = 1 / massOf(world.at(joint.bodyA)) + 1 / massOf(world.at(joint.bodyB));
    const double needed = std::sqrt(weightOn(world, joint) * inverseMass / sag) / (2 * std::numbers::pi);
    joint.frequency = std::clamp(std::round(needed), joint.frequency, 30.0);
}

double fittingMaxForce(const World& world, Id a, Id b) {
    return toThreeFigures(4 * joinedMass(world, {a, b}) * gravityOn(world, a));
}

double fittingToughness(const World& world, const Element& body) {
    constexpr double breakingSpeed = 250; // px/s
    const double mass = massOf(body) < infinity ? massOf(body) : fittingMass(world, body.id);
    return toThreeFigures(std::min(mass, 1e12) * breakingSpeed);
}

} // namespace orb
