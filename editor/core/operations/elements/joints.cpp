#include "editor/core/operations/elements/joints.h"

#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/strengths.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

Vec2 localTo(const World& world, Id body, Vec2 point) {
    return tidy(frameOf(world, body).inverse()(point));
}

bool isWheel(const World& world, Id body) {
    const Element* shape = soleShapeOf(world, world.at(body));
    return shape != nullptr && shape->as<Shape>().type == ShapeType::Circle;
}

/// Where the anchors of a Weld, Piston or Wheel meet. A wheel turns about its hub, wherever it was clicked.
Vec2 meetingPoint(const World& world, const Joint& joint, const Anchors& anchors) {
    if (joint.type == JointType::Wheel && isWheel(world, joint.bodyB)) {
        return frameOf(world, soleShapeOf(world, world.at(joint.bodyB))->id).origin;
    }
    return world.at(joint.bodyB).is<StaticBody>() ? anchors.a : anchors.b;
}

/// Points a Piston's axis along the drag. On the StaticBody, the drag's length also sets the limits.
void fitPiston(const World& world, Joint& joint, const Anchors& anchors) {
    if (anchors.a == anchors.b) {
        return;
    }
    const bool isOnGround = world.at(joint.bodyA).is<StaticBody>();
    const Vec2 heading = normalized(isOnGround ? anchors.a - anchors.b : anchors.b - anchors.a);
    joint.axis = tidy(frameOf(world, joint.bodyA).inverse().vector(heading));
    if (isOnGround) {
        joint.lower = 0;
        joint.upper = std::round(distance(anchors.a, anchors.b));
    }
}

/// Hangs the wheels at one height, above both Bodies.
void fitPulley(const World& world, Joint& joint, const Anchors& anchors) {
    constexpr double headroom = 160;
    double top = std::min(anchors.a.y, anchors.b.y);
    for (const Id end : {joint.bodyA, joint.bodyB}) {
        top = world.at(end).is<Body>() ? std::min(top, treeBounds(world, world.at(end)).top) : top;
    }
    const double height = std::round(top - std::max(headroom, std::abs(anchors.a.y - anchors.b.y) / 2));
    joint.overA = limits::clamped(tidy(Vec2{anchors.a.x, height}));
    joint.overB = limits::clamped(tidy(Vec2{anchors.b.x, height}));
}

double radiusOfGear(const World& world, Id body) {
    if (!world.at(body).is<Body>()) {
        return 1;
    }
    const Rect box = isWheel(world, body) ? Rect::around({}, soleShapeOf(world, world.at(body))->size.x)
                                          : treeBounds(world, world.at(body));
    return std::max({box.width(), box.height(), 2.0}) / 2;
}

/// Gives the Ratio at which the two roll on each other with no slip.
void fitGear(const World& world, Joint& joint, const Anchors& anchors) {
    // How far the touching edge moves across the line of centres, for a degree of turn or a pixel of travel.
    const auto paceOf = [&](Id body, Vec2 toOther) {
        const Element* axle = axleOf(world, body);
        if (axle == nullptr || axle->as<Joint>().type != JointType::Piston) {
            return toRadians(radiusOfGear(world, body));
        }
        const double along = dot(axisOf(world, axle->as<Joint>()), perpendicular(toOther));
        return (along < 0) == (axle->as<Joint>().bodyB == body) ? -1.0 : 1.0;
    };
    const Vec2 across = frameOf(world, joint.bodyB).origin - frameOf(world, joint.bodyA).origin;
    const Vec2 toB = across == Vec2{} ? anchors.b - anchors.a : across;
    joint.ratio = std::clamp(tidy(paceOf(joint.bodyA, toB) / paceOf(joint.bodyB, -toB)), -1000.0, 1000.0);
}

/// The Body that a new axle at `hub` should be on: the last moving one whose Shape lies there, or the
/// StaticBody.
Id carrierAt(const World& world, Id gear, Id partner, Vec2 hub) {
    Id carrier = staticBodyOf(world, world.at(gear).parent);
    for (const Element* body : world.children(world.at(gear).parent)) {
        const auto holdsHub = [&](const Element* shape) {
            return shape->as<Shape>().hasArea() &&
                   contains(contourOf(*shape), localFrame(*body).inverse()(hub));
        };
        if (body->is<Body>() && body->id != gear && body->id != partner &&
            std::ranges::any_of(shapesOf(world, body->id), holdsHub)) {
            carrier = body->id;
        }
    }
    return carrier;
}

/// Hinges each Body of a new Gear at its centre, unless it has an axle. `withMotor` drives the first, unless
/// either is driven or geared already.
void addAxles(Transaction& edit, Id first, Id second, bool withMotor) {
    const World& world = edit.world();
    for (const auto& [body, partner] : {std::pair(first, second), std::pair(second, first)}) {
        if (world.at(body).is<Body>() && axleOf(world, body) == nullptr) {
            const Vec2 hub =
                frameOf(world, isWheel(world, body) ? soleShapeOf(world, world.at(body))->id : body).origin;
            Joint axle = Joint::of(JointType::Pivot, carrierAt(world, body, partner, hub), body);
            axle.pivot = tidy(hub);
            axle.collide = world.at(axle.bodyA).is<StaticBody>();
            edit.add({.data = axle}, drawableSpace(edit));
        }
    }
    const auto isInTrain = [&](Id body) {
        return std::ranges::any_of(world.jointsOn(body), [&](Id id) {
            return world.at(id).as<Joint>().type == JointType::Gear ||
                   world.at(id).as<Joint>().motorForce > 0;
        });
    };
    if (const Element* axle = axleOf(world, first);
        withMotor && axle != nullptr && !isInTrain(first) && !isInTrain(second)) {
        edit.modify(axle->id, [&](Element& element) { fitMotor(world, element); });
    }
}

/// Gives each driven wheel of the same size on the same Body the torque of `joint`, since it now knows the
/// whole mass.
void matchLikeWheels(Transaction& edit, Id joint) {
    const World& world = edit.world();
    const Joint fitted = world.at(joint).as<Joint>();
    if (!world.at(fitted.bodyA).is<Body>() || !isWheel(world, fitted.bodyB)) {
        return;
    }
    for (const Id id : std::set(world.jointsOn(fitted.bodyA))) {
        const auto& other = world.at(id).as<Joint>();
        if (other.type == fitted.type && other.bodyA == fitted.bodyA && other.motorForce > 0 &&
            other.motorSpeed == fitted.motorSpeed && isWheel(world, other.bodyB) &&
            std::abs(radiusOfGear(world, other.bodyB) / radiusOfGear(world, fitted.bodyB) - 1) < 0.05) {
            edit.modify(id, [&](Element& element) { element.as<Joint>().motorForce = fitted.motorForce; });
        }
    }
}

/// Gives a Joint, whose Type and Bodies are set, the rest of its values.
void fitTo(const World& world, Element& element, const Anchors& anchors) {
    auto& joint = element.as<Joint>();
    const Vec2 meeting = meetingPoint(world, joint, anchors);
    element.position =
        joint.hasAnchors() ? localTo(world, joint.bodyA, joint.anchorsMeet() ? meeting : anchors.a) : Vec2{};
    element.size =
        joint.hasAnchors() ? localTo(world, joint.bodyB, joint.anchorsMeet() ? meeting : anchors.b) : Vec2{};
    switch (joint.type) {
    case JointType::Pivot:
        joint.pivot = tidy(world.at(joint.bodyB).is<StaticBody>() ? anchors.b : anchors.a);
        break;
    case JointType::Slide: // A rope, taut as it is drawn.
        joint.max = anchors.a == anchors.b ? 100 : tidy(distance(anchors.a, anchors.b));
        break;
    case JointType::Groove:
        joint.groove =
            localTo(world, joint.bodyA, anchors.a == anchors.b ? anchors.a + Vec2{100, 0} : anchors.b);
        break;
    case JointType::Spring:
        joint.restLength = tidy(distance(anchors.a, anchors.b));
        fitSpring(world, element);
        break;
    case JointType::Piston:
        fitPiston(world, joint, anchors);
        break;
    case JointType::Wheel:
        joint.axis = tidy(frameOf(world, joint.bodyA).inverse().vector(joint.axis));
        fitSpring(world, element);
        break;
    case JointType::Motor:
        joint.offset = localTo(world, joint.bodyA, frameOf(world, joint.bodyB).origin);
        fitMotor(world, element);
        break;
    case JointType::Pulley:
        fitPulley(world, joint, anchors);
        break;
    case JointType::Gear:
        fitGear(world, joint, anchors);
        break;
    default:
        break;
    }
}

/// Whether to swap the drag's ends, so that the StaticBody holds a slot or rail and a round Body is the
/// wheel.
bool isBackward(const World& world, JointType type, const JointEnd& press, const JointEnd& release) {
    const bool isOneSided =
        type == JointType::Groove || (type >= JointType::Weld && type <= JointType::Motor);
    const bool isAxle =
        type == JointType::Wheel || (type == JointType::Pivot && press.point == release.point);
    if (world.at(press.body).is<StaticBody>() || world.at(release.body).is<StaticBody>()) {
        return isOneSided && world.at(release.body).is<StaticBody>();
    }
    return isAxle && isWheel(world, press.body) && !isWheel(world, release.body);
}

} // namespace

bool bodiesOverlap(const World& world, Id a, Id b) {
    const auto contour = [&](const Element* shape) {
        return frameOf(world, shape->parent).map(contourOf(*shape));
    };
    for (const Element* first : shapesOf(world, a)) {
        const Points edge = contour(first);
        for (const Element* second : shapesOf(world, b)) {
            if (contoursOverlap(edge, first->as<Shape>().hasArea(), contour(second),
                                second->as<Shape>().hasArea())) {
                return true;
            }
        }
    }
    return false;
}

Id addJoint(Transaction& edit, JointType type, JointEnd press, JointEnd release, bool withMotor) {
    const World& world = edit.world();
    const Id space = drawableSpace(edit);
    if (press.body == release.body) {
        Transaction::refuse("A Joint needs two Bodies of the active Layer, or one and blank canvas");
    }
    if (isBackward(world, type, press, release)) {
        std::swap(press, release);
    }
    const bool bothMove = world.at(press.body).is<Body>() && world.at(release.body).is<Body>();
    if (type == JointType::Gear) {
        if (!bothMove) {
            Transaction::refuse("A Gear needs two Bodies. Press D, and draw each wheel as a Circle");
        }
        addAxles(edit, press.body, release.body, withMotor);
    }
    Element element{.data = Joint::of(type, press.body, release.body)};
    element.as<Joint>().collide = !(bothMove && (type == JointType::Wheel || type == JointType::Gear ||
                                                 bodiesOverlap(world, press.body, release.body)));
    fitTo(world, element, {press.point, release.point});
    if (type == JointType::Motor && world.at(press.body).is<StaticBody>()) {
        // The Motor drives the Body to where the drag ended.
        element.as<Joint>().offset = tidy(element.as<Joint>().offset + press.point - release.point);
    }
    const bool isDriven = withMotor && element.as<Joint>().takesMotor();
    const Id id = edit.add(std::move(element), space);
    if (isDriven) {
        edit.modify(id, [&](Element& joint) { fitMotor(world, joint); });
        matchLikeWheels(edit, id);
    }
    return id;
}

void setJointType(Transaction& edit, Id joint, JointType type) {
    edit.modify(joint, [&](Element& element) {
        const Joint old = element.as<Joint>();
        if (old.type != type) {
            const Anchors anchors = anchorsOf(edit.world(), element);
            element.data = Joint::of(type, old.bodyA, old.bodyB);
            element.as<Joint>().collide = old.collide;
            element.as<Joint>().maxForce = old.maxForce;
            fitTo(edit.world(), element, anchors);
            if (old.motorForce > 0 && element.as<Joint>().takesMotor()) {
                fitMotor(edit.world(), element);
            }
        }
    });
}

void moveJointEnd(Transaction& edit, Id joint, Id from, Id to) {
    moveJointEnd(edit, joint, from, to, frameOf(edit.world(), to).inverse() * frameOf(edit.world(), from));
}

void moveJointEnd(Transaction& edit, Id joint, Id from, Id to, const Transform& map) {
    edit.modify(joint, [&](Element& element) {
        auto& data = element.as<Joint>();
        const bool isA = data.bodyA == from;
        (isA ? data.bodyA : data.bodyB) = to;
        data.restAngle.reset();
        if (data.hasAxis() && isA) {
            data.axis = tidyIfMoved(data.axis, map.vector(data.axis));
        }
        if (data.type == JointType::Motor) {
            data.offset = localTo(edit.world(), data.bodyA, frameOf(edit.world(), data.bodyB).origin);
        }
        if (data.hasAnchors()) {
            Vec2& anchor = isA ? element.position : element.size;
            anchor = tidyIfMoved(anchor, map(anchor));
        }
        if (data.type == JointType::Groove && isA) {
            data.groove = tidyIfMoved(data.groove, map(data.groove));
        }
    });
}

void resetRestState(const World& world, Element& element) {
    auto& joint = element.as<Joint>();
    joint.length.reset();
    joint.gap = {};
    if (joint.type != JointType::Motor) { // A Motor's rest angle is its target.
        joint.restAngle.reset();
    }
    const Anchors anchors = anchorsOf(world, element);
    // A gap left by rounding is not worth a changed line in the file.
    if (joint.anchorsMeet() && distance(anchors.a, anchors.b) > 0.01) {
        if (world.at(joint.bodyB).is<StaticBody>()) {
            element.size = localTo(world, joint.bodyB, anchors.a);
        } else {
            element.position = localTo(world, joint.bodyA, anchors.b);
        }
    }
}

} // namespace orb
