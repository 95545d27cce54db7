#include "engine/model/placement/placement.h"

#include "engine/geometry/polygon.h"
#include "engine/model/placement/camera.h"
#include "engine/model/tiles/tile_geometry.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

Rect shapeBounds(const Element& element, const Transform& bodyFrame) {
    const auto& shape = element.as<Shape>();
    if (shape.hasPoints()) {
        Rect box = (bodyFrame * localFrame(element)).bounds(shape.points);
        return box.isNone() ? Rect::around(bodyFrame(element.position), 0) : box;
    }
    if (shape.type == ShapeType::Segment) {
        return Rect::between(bodyFrame(element.position), bodyFrame(element.size));
    }
    const Vec2 reach{std::hypot(bodyFrame.xAxis.x, bodyFrame.yAxis.x),
                     std::hypot(bodyFrame.xAxis.y, bodyFrame.yAxis.y)};
    return Rect::centred(bodyFrame(element.position), reach * (2 * element.size.x));
}

Rect spriteBounds(const Element& sprite, const Element& parent, const Transform& parentFrame) {
    if (!followsShape(sprite, parent)) {
        return (parentFrame * localFrame(sprite)).bounds(spriteRect(sprite, parent).corners());
    }
    const Rect box = shapeBounds(parent, parentFrame * localFrame(parent).inverse());
    return isStrip(sprite, parent) ? box.grown(stripThickness(sprite) / 2) : box;
}

Rect jointBounds(const World& world, const Element& joint, const Transform& view) {
    const Anchors anchors = anchorsOf(world, joint);
    Rect box = view.bounds(lineOfJoint(world, joint));
    box.include(view(anchors.b));
    if (const auto& data = joint.as<Joint>(); data.hasAxis()) {
        for (const double limit : {data.lower, data.upper}) {
            box.include(
                view(anchors.a + axisOf(world, data) * (std::abs(limit) < limits::coordinate ? limit : 0)));
        }
    }
    return box;
}

Rect boundsIn(const World& world, const Element& element, const Transform& parentFrame) {
    Rect box = dispatch(
        element, [](const OneOf<WorldSpace, StaticBody> auto&) { return Rect::none(); },
        [&](const Body&) {
            return Rect::around(parentFrame(element.position), std::max(element.size.x, element.size.y) / 2);
        },
        [&](const Shape&) { return shapeBounds(element, parentFrame); },
        [&](const Joint&) { return jointBounds(world, element, parentFrame); },
        [&](const Sprite&) { return spriteBounds(element, world.at(element.parent), parentFrame); },
        [&](const TileMap& map) {
            return (parentFrame * localFrame(element)).bounds(TileGeometry(world, map).bounds().corners());
        });
    for (const Element* child : world.children(element.id)) {
        box.include(boundsIn(world, *child, parentFrame * localFrame(element)));
    }
    return box;
}

} // namespace

Transform localFrame(const Element& element) {
    return dispatch(
        element, [](const OneOf<WorldSpace, StaticBody, Joint> auto&) { return Transform(); },
        [&](const Body& body) { return Transform::pose(element.position, body.angle); },
        [&](const Shape&) { return Transform::translation(element.position); },
        [&](const Sprite& sprite) {
            return Transform::pose(element.position, sprite.rotation, sprite.scale);
        },
        [&](const TileMap&) { return tileMapFrame(element); });
}

Transform frameOf(const World& world, Id id) {
    const Element* element = world.find(id);
    if (element == nullptr) {
        return {};
    }
    const bool isOnABody = canHold(Kind::Body, element->kind());
    return isOnABody ? frameOf(world, element->parent) * localFrame(*element) : localFrame(*element);
}

Points contourOf(const Element& shape, int circleSides) {
    switch (shape.as<Shape>().type) {
    case ShapeType::Circle:
        return regularPolygon(shape.position, {shape.size.x, 0}, circleSides);
    case ShapeType::Segment:
        return {shape.position, shape.size};
    default:
        return localFrame(shape).map(shape.as<Shape>().points);
    }
}

bool isClipped(const Element& sprite, const Element& parent) {
    return sprite.as<Sprite>().clip && parent.is<Shape>();
}

bool followsShape(const Element& sprite, const Element& parent) {
    return isClipped(sprite, parent) && (sprite.size == Vec2{} || isStrip(sprite, parent));
}

bool isStrip(const Element& sprite, const Element& parent) {
    return isClipped(sprite, parent) && (!parent.as<Shape>().hasArea() || sprite.as<Sprite>().edgeAngle > 0);
}

double stripThickness(const Element& sprite) {
    return sprite.size.y > 0 ? sprite.size.y : 8;
}

Rect spriteRect(const Element& sprite, const Element& parent) {
    if (followsShape(sprite, parent)) {
        return shapeBounds(parent, (localFrame(parent) * localFrame(sprite)).inverse());
    }
    const Vec2 corner = -scaled(sprite.size, sprite.as<Sprite>().pivot);
    return Rect::between(corner, corner + sprite.size);
}

Anchors anchorsOf(const World& world, const Element& joint) {
    const auto& data = joint.as<Joint>();
    if (data.type == JointType::Pivot) {
        return {data.pivot, data.pivot + data.gap};
    }
    if (data.type == JointType::Motor) {
        return {frameOf(world, data.bodyA)(data.offset),
                frameOf(world, data.bodyB)(data.grip.value_or(Vec2{}))};
    }
    if (data.type == JointType::Gear) {
        const auto centreOf = [&](Id body, Id other) {
            return frameOf(world, world.at(body).is<Body>() ? body : other).origin;
        };
        return {centreOf(data.bodyA, data.bodyB), centreOf(data.bodyB, data.bodyA)};
    }
    return {frameOf(world, data.bodyA)(joint.position), frameOf(world, data.bodyB)(joint.size)};
}

void deriveJointDefaults(const World& world, Element& element,
                         const std::function<bool(std::string_view)>& isGiven) {
    auto& joint = element.as<Joint>();
    if (joint.type == JointType::Slide) {
        const Anchors anchors = anchorsOf(world, element);
        if (!isGiven("Min")) {
            joint.min = std::min(distance(anchors.a, anchors.b), isGiven("Max") ? joint.max : infinity);
        }
        if (!isGiven("Max")) {
            joint.max = std::min(joint.min + 100, range::span.most);
        }
    } else if (joint.type == JointType::Pulley) {
        constexpr Vec2 above{0, -100};
        const Anchors anchors = anchorsOf(world, element);
        joint.overA = isGiven("OverA") ? joint.overA : limits::clamped(anchors.a + above);
        joint.overB = isGiven("OverB") ? joint.overB : limits::clamped(anchors.b + above);
    } else if (joint.type == JointType::Pivot && !isGiven("Pivot")) {
        joint.pivot = lerp(frameOf(world, joint.bodyA).origin, frameOf(world, joint.bodyB).origin, 0.5);
    } else if (joint.type == JointType::Spring && !isGiven("Length")) {
        const Anchors anchors = anchorsOf(world, element);
        joint.restLength = distance(anchors.a, anchors.b);
    } else if (joint.anchorsMeet() && !isGiven("Size")) {
        element.size = limits::clamped(frameOf(world, joint.bodyB).inverse()(anchorsOf(world, element).a));
    } else if (joint.type == JointType::Motor && !isGiven("Offset")) {
        joint.offset = limits::clamped(frameOf(world, joint.bodyA).inverse()(anchorsOf(world, element).b));
    }
}

double angleOfBody(const Element& body) {
    return body.is<Body>() ? body.as<Body>().angle : 0;
}

double angleBetween(const World& world, const Joint& joint) {
    constexpr double greatest = std::numeric_limits<double>::max();
    return std::clamp(angleOfBody(world.at(joint.bodyB)) - angleOfBody(world.at(joint.bodyA)), -greatest,
                      greatest);
}

Vec2 axisOf(const World& world, const Joint& joint) {
    return frameOf(world, joint.bodyA).vector(direction(angleOf(joint.axis)));
}

double restHeadingOf(const World& world, const Joint& joint) {
    const Element& body = world.at(joint.bodyB);
    const bool hasArm = body.is<Body>() && distance(body.position, joint.pivot) > 2;
    const double turned = joint.restAngle ? angleBetween(world, joint) - *joint.restAngle : 0;
    return (hasArm ? angleOf(body.position - joint.pivot) : std::fmod(angleOfBody(body), 360)) -
           (std::isfinite(turned) ? std::fmod(turned, 360) : 0);
}

Vec2 slideDirection(const Anchors& anchors) {
    return anchors.a == anchors.b ? Vec2{0, 1} : normalized(anchors.b - anchors.a);
}

double gearRadius(const Element& body, double zoom) {
    return body.size == Vec2{} ? 10 : std::max(2.0, std::max(body.size.x, body.size.y) * zoom / 2);
}

Vec2 grooveEndOf(const World& world, const Element& joint) {
    return frameOf(world, joint.as<Joint>().bodyA)(joint.as<Joint>().groove);
}

double heldLengthOf(const World& world, const Element& joint) {
    const auto& data = joint.as<Joint>();
    const auto [a, b] = anchorsOf(world, joint);
    return data.length.value_or(data.type == JointType::Pulley
                                    ? distance(a, data.overA) + data.ratio * distance(b, data.overB)
                                    : distance(a, b));
}

Points lineOfJoint(const World& world, const Element& joint) {
    const auto& data = joint.as<Joint>();
    const Anchors anchors = anchorsOf(world, joint);
    if (data.type == JointType::Pulley) {
        return {anchors.a, data.overA, data.overB, anchors.b};
    }
    return {anchors.a, data.type == JointType::Groove ? grooveEndOf(world, joint) : anchors.b};
}

const Element* axleOf(const World& world, Id body) {
    const Element* best = nullptr;
    int bestRank = 0;
    for (const Id id : world.at(body).is<Body>() ? world.jointsOn(body) : std::set<Id>()) {
        const auto& joint = world.at(id).as<Joint>();
        const Element* other = world.find(joint.bodyA == body ? joint.bodyB : joint.bodyA);
        const int rank = !joint.isAxle() || other == nullptr ? 0
                         : other->is<StaticBody>()           ? 3
                         : joint.bodyB == body               ? 2
                                                             : 1;
        if (rank > bestRank) {
            best = &world.at(id);
            bestRank = rank;
        }
    }
    return best;
}

Rect treeBounds(const World& world, const Element& element, const Transform& view) {
    const Rect box = boundsIn(world, element, view * frameOf(world, element.parent));
    if (box.isNone()) {
        return box;
    }
    // Nested scales can overflow, so the box is clamped to finite values.
    const auto tamed = [](double edge) { return std::isnan(edge) ? 0 : std::clamp(edge, -1e12, 1e12); };
    return Rect::between({tamed(box.left), tamed(box.top)}, {tamed(box.right), tamed(box.bottom)});
}

Rect shownBounds(const World& world) {
    Rect box = Rect::none();
    for (const Layer& layer : world.settings.layers) {
        if (!layer.visible) {
            continue;
        }
        const Transform view = betweenLayers(world, layer.space, cameraSpaceOf(world), cameraOf(world));
        forEachItem(world, layer.space, [&](const Element& item) {
            if (item.visible) {
                box.include(treeBounds(world, item, view));
            }
        });
    }
    return box;
}

} // namespace orb
