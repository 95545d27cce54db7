#include "engine/geometry/polygon.h"
#include "engine/geometry/transform.h"
#include "engine/import/rube/scene.h"

#include <numbers>

namespace orb::importing {

namespace {

constexpr double squareMetre = pixelsInAMetre * pixelsInAMetre;

/// A body's mass data in kg and px, about R.U.B.E's origin for the body.
struct MassData {
    double mass = 0;
    Vec2 centre;
    double moment = 0;
};

/// Returns the fixture's Shape, relative to R.U.B.E's origin for the body, or nothing for an unknown kind.
std::optional<Element> contourOf(const Node& fixture, Element shape) {
    Points points;
    ShapeType type = ShapeType::Segment;
    if (const Node circle = fixture["circle"]) {
        shape.position = circle["center"].point();
        shape.size.x = neat(std::abs(circle["radius"].length()));
        shape.data = Shape{.type = ShapeType::Circle};
        return shape;
    }
    if (const Node edge = fixture["edge"]) {
        points = {edge["vertex1"].point(), edge["vertex2"].point()};
    } else if (fixture["polygon"]) {
        type = ShapeType::Polygon;
        points = fixture["polygon"]["vertices"].points();
        makeClockwise(points);
    } else if (fixture["chain"] || fixture["loop"]) {
        type = ShapeType::Chain;
        points = fixture[fixture["chain"] ? "chain" : "loop"]["vertices"].points();
        if (fixture["loop"] && !points.empty()) {
            points.push_back(points.front());
        }
    } else {
        return std::nullopt;
    }
    if (points.size() == 2) {
        std::tie(shape.position, shape.size) = std::pair(points[0], points[1]);
        shape.data = Shape{.type = ShapeType::Segment};
    } else {
        shape.data = Shape{.type = type, .points = std::move(points)};
    }
    return shape;
}

/// Returns the body's stored mass data, or computes it from the fixtures if the scene stores none.
MassData massOf(const Node& node, const std::vector<std::pair<Node, Element>>& fixtures) {
    if (node["massData-mass"].number() > 0) {
        return {node["massData-mass"].number(), node["massData-center"].point(),
                node["massData-I"].number() * squareMetre};
    }
    MassData sum;
    for (const auto& [fixture, element] : fixtures) {
        const double density = std::max(fixture["density"].number(), 0.0) / squareMetre;
        const auto& shape = element.as<Shape>();
        if (shape.type == ShapeType::Circle) {
            const double mass = density * std::numbers::pi * element.size.x * element.size.x;
            sum = {sum.mass + mass, sum.centre + element.position * mass,
                   sum.moment + mass * (element.size.x * element.size.x / 2 +
                                        dot(element.position, element.position))};
        } else if (shape.type == ShapeType::Polygon && shape.points.size() > 2) {
            const double mass = density * signedArea(shape.points);
            sum = {sum.mass + mass, sum.centre + centroid(shape.points) * mass,
                   sum.moment + density * polarMoment(shape.points)};
        }
    }
    return sum.mass > 0 ? MassData{sum.mass, sum.centre / sum.mass, sum.moment} : MassData{.mass = 1};
}

void readSurface(const Node& fixture, Shape& shape, Builder& builder) {
    constexpr std::uint32_t usable = (1U << limits::collisionLayers) - 1;
    constexpr std::int64_t allSixteen = 0xFFFF;
    shape.friction = std::max(fixture["friction"].number(), 0.0);
    shape.elasticity = std::max(fixture["restitution"].number(), 0.0);
    shape.sensor = fixture["sensor"].flag();
    const auto category = static_cast<std::uint32_t>(fixture["filter-categoryBits"].integer(1));
    shape.collisionLayers = {category & usable};
    shape.collisionMask =
        LayerSet{static_cast<std::uint32_t>(fixture["filter-maskBits"].integer(allSixteen)) & usable};
    if ((category & ~usable) != 0) {
        builder.leaveOut("a collision bit past the 30th", fixture.title());
    }
    const std::int64_t group = fixture["filter-groupIndex"].integer();
    shape.collisionGroup = static_cast<int>(std::clamp<std::int64_t>(-group, 0, allSixteen));
    if (group > 0) {
        builder.leaveOut("a positive groupIndex, which overrides the masks", fixture.title());
    }
}

void moveOrigin(Element& element, Vec2 origin) {
    auto& shape = element.as<Shape>();
    for (Vec2& point : shape.points) {
        point = neat(point - origin);
    }
    if (!shape.hasPoints()) {
        element.position = neat(element.position - origin);
    }
    if (shape.type == ShapeType::Segment) {
        element.size = neat(element.size - origin);
    }
}

/// Box2D divides by 1 + damping × step, where a Body's Damping is an exact decay.
double decayOf(double damping, double stepSeconds) {
    return neat(std::log1p(std::max(damping, 0.0) * stepSeconds) / stepSeconds);
}

} // namespace

RubeBody addRubeBody(const Node& node, Id space, double stepSeconds, Builder& builder) {
    const std::int64_t type = node["type"].integer();
    if (type < 0 || type > 2) {
        refuse("{}: its type should be 0, 1 or 2", node.title());
    }
    std::vector<std::pair<Node, Element>> fixtures;
    for (const Node& fixture : node["fixture"].items()) {
        if (std::optional<Element> shape = contourOf(fixture, elementFor(fixture, builder))) {
            fixtures.emplace_back(fixture, std::move(*shape));
        } else {
            builder.leaveOut("a fixture with no shape", fixture.title());
        }
    }
    const bool isDynamic = type == 2;
    const MassData mass = isDynamic ? massOf(node, fixtures) : MassData{.mass = infinity};
    const double moment = isDynamic ? mass.moment - mass.mass * dot(mass.centre, mass.centre) : 0;
    const Transform pose = Transform::pose(node["position"].point(), node["angle"].angle());
    const double spin = type == 0 ? 0 : node["angularVelocity"].angle();

    Element element = elementFor(node, builder);
    element.position = neat(pose(mass.centre));
    element.data =
        Body{.angle = neat(node["angle"].angle()),
             .mass = mass.mass,
             .moment = moment > 1e-4 && !node["fixedRotation"].flag() ? neat(moment) : infinity,
             .autoMoment = false,
             .manual = type == 1,
             .bullet = node["bullet"].flag(),
             .asleep = isDynamic && !node["awake"].flag() && node["allowSleep"].flag(true),
             .enabled = node["active"].flag(true),
             // R.U.B.E's loader treats the stored velocity as the velocity of the origin.
             .velocity = type == 0 ? Vec2{}
                                   : neat(node["linearVelocity"].point() +
                                          perpendicular(pose.vector(mass.centre)) * toRadians(spin)),
             .angularVelocity = neat(spin),
             .damping = decayOf(node["linearDamping"].number(), stepSeconds),
             .angularDamping = decayOf(node["angularDamping"].number(), stepSeconds),
             .gravityScale = node["gravityScale"].number(1)};
    if (isDynamic && !node["allowSleep"].flag(true)) {
        builder.leaveOut("the rule that a body never sleeps", node.title());
    }
    const Id id = builder.add(std::move(element), space, node.title());
    for (auto& [fixture, shape] : fixtures) {
        readSurface(fixture, shape.as<Shape>(), builder);
        moveOrigin(shape, mass.centre);
        builder.add(std::move(shape), id, fixture.title());
    }
    return {id, mass.centre};
}

} // namespace orb::importing
