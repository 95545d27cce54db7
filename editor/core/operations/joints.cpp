#include "editor/core/operations/joints.h"

#include "editor/core/operations/create.h"
#include "editor/core/operations/tidy.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement.h"
#include "engine/model/tree.h"

namespace orb {

namespace {

Vec2 localTo(const World& world, Id body, Vec2 point) {
    return tidy(frameOf(world, body).inverse()(point));
}

bool bodiesOverlap(const World& world, Id a, Id b) {
    const auto outline = [&](const Element* shape) {
        return frameOf(world, shape->parent).map(outlineOf(*shape));
    };
    for (const Element* first : shapesOf(world, a)) {
        const Points edge = outline(first);
        for (const Element* second : shapesOf(world, b)) {
            if (outlinesOverlap(edge, first->as<Shape>().hasArea(), outline(second),
                                second->as<Shape>().hasArea())) {
                return true;
            }
        }
    }
    return false;
}

/// Gives a Joint, whose Type and Bodies are set, the rest of its values.
void fitTo(const World& world, Element& element, const Anchors& anchors) {
    auto& joint = element.as<Joint>();
    const bool isHinge = joint.type == JointType::Pivot;
    element.position = isHinge ? Vec2{} : localTo(world, joint.bodyA, anchors.a);
    element.size = isHinge ? Vec2{} : localTo(world, joint.bodyB, anchors.b);
    if (isHinge) {
        joint.pivot = tidy(world.at(joint.bodyB).is<StaticBody>() ? anchors.b : anchors.a);
    } else if (joint.type == JointType::Slide) {
        joint.max = anchors.a == anchors.b
                        ? 100
                        : tidy(distance(anchors.a, anchors.b)); // A rope, taut as it is drawn.
    } else if (joint.type == JointType::Groove) {
        joint.groove =
            localTo(world, joint.bodyA, anchors.a == anchors.b ? anchors.a + Vec2{100, 0} : anchors.b);
    }
}

} // namespace

Id addJoint(Transaction& edit, JointType type, JointEnd press, JointEnd release) {
    const World& world = edit.world();
    const Id space = drawableSpace(edit);
    if (press.body == release.body) {
        Transaction::refuse("A Joint needs two Bodies of the active Layer, or one and blank canvas");
    }
    // The StaticBody holds a Groove's slot, whichever way it is drawn.
    if (type == JointType::Groove && world.at(release.body).is<StaticBody>()) {
        std::swap(press, release);
    }
    const bool bothMove = world.at(press.body).is<Body>() && world.at(release.body).is<Body>();
    Element element{.data = Joint{.type = type,
                                  .bodyA = press.body,
                                  .bodyB = release.body,
                                  .collide = !(bothMove && bodiesOverlap(world, press.body, release.body))}};
    fitTo(world, element, {press.point, release.point});
    return edit.add(std::move(element), space);
}

void setJointType(Transaction& edit, Id joint, JointType type) {
    edit.modify(joint, [&](Element& element) {
        const Joint old = element.as<Joint>();
        if (old.type != type) {
            const Anchors anchors = anchorsOf(edit.world(), element);
            element.data =
                Joint{.type = type, .bodyA = old.bodyA, .bodyB = old.bodyB, .collide = old.collide};
            fitTo(edit.world(), element, anchors);
        }
    });
}

void handOver(Transaction& edit, Id joint, Id from, Id to) {
    const Transform map = frameOf(edit.world(), to).inverse() * frameOf(edit.world(), from);
    edit.modify(joint, [&](Element& element) {
        auto& data = element.as<Joint>();
        const bool isA = data.bodyA == from;
        (isA ? data.bodyA : data.bodyB) = to;
        if (data.type != JointType::Pivot) {
            Vec2& anchor = isA ? element.position : element.size;
            anchor = tidyFrom(anchor, map(anchor));
        }
        if (data.type == JointType::Groove && isA) {
            data.groove = tidyFrom(data.groove, map(data.groove));
        }
    });
}

std::vector<std::pair<JointPoint, Vec2>> pointsOfJoint(const World& world, const Element& joint) {
    const auto& data = joint.as<Joint>();
    const Anchors anchors = anchorsOf(world, joint);
    if (data.type == JointType::Pivot) {
        return {{JointPoint::Hinge, anchors.a}};
    }
    std::vector<std::pair<JointPoint, Vec2>> points{{JointPoint::AnchorA, anchors.a},
                                                    {JointPoint::AnchorB, anchors.b}};
    if (data.type == JointType::Groove) {
        points.emplace(points.begin(), JointPoint::GrooveEnd, grooveEndOf(world, joint));
    } else if (data.type == JointType::Slide) {
        points.emplace_back(JointPoint::Min, anchors.a + slideDirection(anchors) * data.min);
        points.emplace_back(JointPoint::Max, anchors.a + slideDirection(anchors) * data.max);
    }
    return points;
}

void moveJointPoint(Transaction& edit, Id joint, JointPoint which, Vec2 point) {
    const World& world = edit.world();
    edit.modify(joint, [&](Element& element) {
        auto& data = element.as<Joint>();
        const Anchors anchors = anchorsOf(world, element);
        const double reach = std::max(0.0, std::round(dot(point - anchors.a, slideDirection(anchors))));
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
            data.pivot = tidy(point);
            break;
        case JointPoint::GrooveEnd:
            data.groove = localTo(world, data.bodyA, point);
            break;
        case JointPoint::Min:
            data.min = std::min(reach, data.max);
            break;
        case JointPoint::Max:
            data.max = std::max(reach, data.min);
            break;
        }
    });
}

} // namespace orb
