#include "editor/core/operations/physics/joint_points.h"

#include "editor/core/operations/elements/tidy.h"
#include "engine/model/placement/placement.h"
#include "engine/render/joint_ink.h"

namespace orb {

namespace {

constexpr double stalkLength = 24; ///< In pixels of the screen.

Vec2 localTo(const World& world, Id body, Vec2 point) {
    return tidy(frameOf(world, body).inverse()(point));
}

double inSteps(double degrees, bool snaps) {
    return snaps ? 5 * std::round(degrees / 5) : std::round(degrees);
}

/// A Wheel's handle is at the top of its spring, and a Piston's ahead of it.
double axisSign(const Joint& joint) {
    return joint.type == JointType::Wheel ? -1 : 1;
}

void addLimits(std::vector<JointHandle>& handles, const World& world, const Joint& joint, Vec2 origin,
               double pixel) {
    for (const auto& [which, limit] :
         {std::pair(JointPoint::Lower, joint.lower), std::pair(JointPoint::Upper, joint.upper)}) {
        if (!(std::abs(limit) < limits::coordinate)) {
            continue;
        }
        const double side = which == JointPoint::Lower ? 1 : -1;
        if (joint.type == JointType::Pivot) {
            const Vec2 spoke = direction(restHeadingOf(world, joint) + limit) * pixel;
            handles.push_back(
                {which, origin + spoke * (jointDialRadius + 8 - 8 * side), origin + spoke * jointDialRadius});
        } else {
            const Vec2 at = origin + axisOf(world, joint) * limit;
            handles.push_back(
                {which, at + perpendicular(axisOf(world, joint)) * (side * stalkLength * pixel), at});
        }
    }
}

/// Returns the limit for a handle at `offset`. An angle is unwrapped to be nearest to `before`.
double limitAt(const World& world, const Joint& joint, Vec2 offset, double before, bool snaps) {
    if (joint.hasAxis()) {
        return std::round(dot(offset, axisOf(world, joint)));
    }
    return inSteps(before + std::remainder(angleOf(offset) - restHeadingOf(world, joint) - before, 360),
                   snaps);
}

/// The Ratio of two wheels that touch at this share of the way from A to B. It snaps to halves, and their
/// inverses.
double ratioAt(double share, bool snaps) {
    const double larger = std::clamp(std::max(share, 1 - share), 0.5, 0.95);
    const double exact = larger / (1 - larger);
    const double ratio = snaps ? std::round(2 * exact) / 2 : exact;
    return tidy(share >= 0.5 ? ratio : 1 / ratio);
}

} // namespace

std::vector<JointHandle> handlesOfJoint(const World& world, const Element& joint, double pixel) {
    const auto& data = joint.as<Joint>();
    const Anchors anchors = anchorsOf(world, joint);
    std::vector<JointHandle> handles;
    const auto addPlace = [&](JointPoint which, Vec2 at) { handles.push_back({which, at, at}); };
    const auto addLength = [&](JointPoint which, double reach, double side) {
        const Vec2 at = anchors.a + slideDirection(anchors) * reach;
        handles.push_back(
            {which, at + perpendicular(slideDirection(anchors)) * (side * stalkLength * pixel), at});
    };
    if (data.type == JointType::Groove) {
        addPlace(JointPoint::GrooveEnd, grooveEndOf(world, joint));
    } else if (data.type == JointType::Slide) {
        addLength(JointPoint::Min, data.min, 1);
        addLength(JointPoint::Max, data.max, -1);
    } else if (data.type == JointType::Spring) {
        addLength(JointPoint::Length, data.restLength, 1);
    } else if (data.type == JointType::Pulley) {
        addPlace(JointPoint::OverA, data.overA);
        addPlace(JointPoint::OverB, data.overB);
    } else if (data.type == JointType::Gear) {
        // The handle stands where two meshed wheels of this Ratio would touch.
        addLength(JointPoint::Ratio,
                  distance(anchors.a, anchors.b) * std::abs(data.ratio) / (1 + std::abs(data.ratio)), 1);
        return handles;
    } else if (data.hasAxis()) {
        addPlace(JointPoint::Axis,
                 anchors.a + axisOf(world, data) * (axisSign(data) * jointDialRadius * pixel));
    }
    if (data.takesLimits()) {
        addLimits(handles, world, data, anchors.a, pixel);
    }
    if (data.type == JointType::Motor) {
        addPlace(JointPoint::Offset, anchors.a);
    } else if (data.type == JointType::Pivot || data.anchorsMeet()) {
        addPlace(JointPoint::Hinge, anchors.a);
    } else {
        addPlace(JointPoint::AnchorA, anchors.a);
        addPlace(JointPoint::AnchorB, anchors.b);
    }
    return handles;
}

void moveJointPoint(Transaction& edit, Id joint, JointPoint which, Vec2 point, bool snaps) {
    const World& world = edit.world();
    edit.modify(joint, [&](Element& element) {
        auto& data = element.as<Joint>();
        const Anchors anchors = anchorsOf(world, element);
        const Vec2 offset = point - anchors.a;
        const double reach = std::max(0.0, std::round(dot(offset, slideDirection(anchors))));
        data.length.reset();
        data.gap = {};
        switch (which) {
        case JointPoint::AnchorA:
            element.position = localTo(world, data.bodyA, point);
            break;
        case JointPoint::AnchorB:
            element.size = localTo(world, data.bodyB, point);
            break;
        case JointPoint::Hinge:
            if (data.type == JointType::Pivot) {
                data.pivot = tidy(point);
            } else {
                element.position = localTo(world, data.bodyA, point);
                element.size = localTo(world, data.bodyB, point);
            }
            break;
        case JointPoint::GrooveEnd:
            data.groove = localTo(world, data.bodyA, point);
            break;
        case JointPoint::Offset:
            data.offset = localTo(world, data.bodyA, point);
            break;
        case JointPoint::OverA:
        case JointPoint::OverB:
            (which == JointPoint::OverA ? data.overA : data.overB) = tidy(point);
            break;
        case JointPoint::Ratio:
            data.ratio = std::copysign(ratioAt(reach / std::max(distance(anchors.a, anchors.b), 1.0), snaps),
                                       data.ratio);
            break;
        case JointPoint::Min:
            data.min = std::min(reach, data.max);
            break;
        case JointPoint::Max:
            data.max = std::max(reach, data.min);
            break;
        case JointPoint::Length:
            data.restLength = reach;
            break;
        case JointPoint::Lower:
            data.lower = std::min(limitAt(world, data, offset, data.lower, snaps), data.upper);
            break;
        case JointPoint::Upper:
            data.upper = std::max(limitAt(world, data, offset, data.upper, snaps), data.lower);
            break;
        case JointPoint::Axis:
            data.axis = tidy(frameOf(world, data.bodyA)
                                 .inverse()
                                 .vector(direction(inSteps(angleOf(offset * axisSign(data)), snaps))));
            break;
        }
    });
}

std::string readingOf(const Joint& joint, JointPoint which) {
    if (which == JointPoint::Ratio) {
        return fmt::format("Ratio {:.3g}", joint.ratio);
    }
    const char* unit = which == JointPoint::Axis || joint.type == JointType::Pivot ? "°" : " px";
    const std::map<JointPoint, double> values{
        {JointPoint::Min, joint.min},           {JointPoint::Max, joint.max},
        {JointPoint::Length, joint.restLength}, {JointPoint::Lower, joint.lower},
        {JointPoint::Upper, joint.upper},       {JointPoint::Axis, angleOf(joint.axis)}};
    return fmt::format("{:.0f}{}", values.at(which) + 0.0, unit);
}

std::string_view hintFor(JointPoint which) {
    switch (which) {
    case JointPoint::Min:
        return "Drag to set Min, the least distance";
    case JointPoint::Max:
        return "Drag to set Max, the greatest distance";
    case JointPoint::Length:
        return "Drag to set the Length at which it rests";
    case JointPoint::Lower:
        return "Drag to set the Lower limit · Ctrl: no snapping";
    case JointPoint::Upper:
        return "Drag to set the Upper limit · Ctrl: no snapping";
    case JointPoint::Axis:
        return "Drag to turn the Axis along which it slides · Ctrl: no snapping";
    case JointPoint::Ratio:
        return "Drag to set the Ratio · Ctrl: no snapping";
    case JointPoint::OverA:
    case JointPoint::OverB:
        return "Drag the wheel that the rope runs over · Shift: keep the axis · Ctrl: no snapping";
    case JointPoint::Offset:
        return "Drag to set where it drives BodyB · Shift: keep the axis · Ctrl: no snapping";
    default:
        return "Drag the anchor · Shift: keep the axis · Ctrl: no snapping";
    }
}

} // namespace orb
