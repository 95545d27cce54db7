#include "engine/geometry/polygon.h"
#include "engine/model/elements/table_row.h"
#include "engine/model/values/curve_text.h"

namespace orb {
namespace {

Value extentOfPoints(const Element& element) {
    const Points& points = element.as<Shape>().points;
    return points.empty() ? Vec2{} : boundsOf(points).size();
}

/// An axis on which either the old or the new extent is 0 is left alone.
void scalePointsTo(Element& element, const Value& value) {
    const auto factor = [](double wanted, double present) {
        return wanted > 0 && present > 1e-9 ? wanted / present : 1;
    };
    const Vec2 wanted = std::get<Vec2>(value);
    // A stretched curve bulges differently, so it takes a few rounds to reach the size.
    for (int round = element.as<Shape>().curve.empty() ? 1 : 6; round > 0; --round) {
        const Vec2 present = std::get<Vec2>(extentOfPoints(element));
        const Vec2 factors{factor(wanted.x, present.x), factor(wanted.y, present.y)};
        if (auto& shape = element.as<Shape>(); shape.curve.empty()) {
            std::ranges::transform(shape.points, shape.points.begin(),
                                   [&](Vec2 point) { return scaled(point, factors); });
        } else {
            mapPoints(shape, Transform::scaling(factors));
        }
    }
}

Spline splineFrom(ShapeType type, Knots knots) {
    const bool isLoop = type == ShapeType::Chain && knots.size() > 2 && knots.front().at == knots.back().at;
    knots.resize(knots.size() - (isLoop ? 1 : 0));
    return {std::move(knots), isLoop || type == ShapeType::Polygon};
}

Property<Element> curveRow() {
    auto curve =
        row<&Shape::material>({.name = "Curve",
                               .help = "Takes the place of Points where some are smooth. After a point may "
                                       "come smooth or corner, and after that its two tangents.",
                               .topic = Topic::Advanced,
                               .spelling = ValueKind::Curve,
                               .editorOnly = true});
    curve.get = [](const Element& element) { return Value(formatCurve(element.as<Shape>().curve)); };
    curve.quickEquals = nullptr;
    // With no Curve, the Points stay as they are.
    curve.set = [](Element& element, const Value& value) {
        auto& shape = element.as<Shape>();
        shape.curve = parseCurve(std::get<std::string>(value)).value_or(Knots());
        if (!shape.curve.empty()) {
            setSpline(shape, splineOf(shape));
        }
    };
    return curve;
}

Property<Element> positionRow(std::string_view label, std::string_view help) {
    return row<&Element::position>({.name = "Position",
                                    .help = help,
                                    .label = label,
                                    .unit = "px",
                                    .range = range::coordinate,
                                    .topic = Topic::Place,
                                    .shapesPieces = true});
}

Table<Element> pointRows(std::string_view help) {
    auto points = row<&Shape::points>(
        {.name = "Points", .help = help, .unit = "px", .range = range::coordinate, .topic = Topic::Advanced});
    points.set = [](Element& element, const Value& value) {
        setPoints(element.as<Shape>(), std::get<Points>(value));
    };
    points.isDerivedIn = [](const Element& element) { return !element.as<Shape>().curve.empty(); };
    auto size = row<&Element::size>({.name = "Size",
                                     .help = "The extent of the Points. Setting it scales them.",
                                     .unit = "px",
                                     .range = range::span,
                                     .saving = Saving::Never,
                                     .axes = Axes::WidthHeight,
                                     .shapesPieces = true});
    size.get = extentOfPoints;
    size.quickEquals = nullptr;
    size.set = scalePointsTo;
    return {positionRow("", "The origin of its Points, on its Body."), points, curveRow(), size};
}

Table<Element> tableWith(const Table<Element>& geometry) {
    const auto type = row<&Shape::type>({.name = "Type",
                                         .help = "The kind of outline.",
                                         .topic = Topic::Hidden,
                                         .saving = Saving::Always,
                                         .choices = shapeTypeNames,
                                         .role = Role::Type});
    return leadingRows({type}) + geometry +
           Table<Element>{
               row<&Shape::material>({.name = "Material",
                                      .help = "The numbers that it gives replace the Shape's own.",
                                      .spelling = ValueKind::Material}),
               row<&Shape::friction>({.name = "Friction",
                                      .help = "Grip. The values of two touching Shapes are multiplied.",
                                      .range = range::notNegative,
                                      .source = Source::MaterialFriction}),
               row<&Shape::elasticity>(
                   {.name = "Elasticity",
                    .help = "Bounce: 1 loses nothing. The values of two Shapes are multiplied.",
                    .range = range::notNegative,
                    .source = Source::MaterialElasticity}),
               row<&Shape::surfaceVelocity>(
                   {.name = "SurfaceVelocity",
                    .help = "Carries what touches it, through Friction, as a conveyor does.",
                    .label = "Conveyor",
                    .unit = "px/s",
                    .topic = Topic::Collision}),
               row<&Shape::sensor>(
                   {.name = "Sensor", .help = "Blocks nothing, but reports what overlaps it."}),
               row<&Shape::oneWay>(
                   {.name = "OneWay",
                    .help = "Solid only from its Body's upper side, as a platform to jump up through."}),
               row<&Shape::collisionGroup>({.name = "CollisionGroup",
                                            .help = "Shapes of one group, other than 0, never collide.",
                                            .label = "Group",
                                            .topic = Topic::Collision}),
               row<&Shape::collisionLayers>(
                   {.name = "CollisionLayers",
                    .help = "Without masks, Shapes collide if they share one of these 30 layers.",
                    .label = "Collides On"}),
               row<&Shape::collisionMask>({.name = "CollisionMask",
                                           .help = "The layers that it collides with. Unset, its own.",
                                           .label = "Mask",
                                           .topic = Topic::Collision,
                                           .suggestion = Suggestion::OwnLayers}),
               row<&Shape::zoneGravity>(
                   {.name = "ZoneGravity",
                    .help = "On a Sensor: replaces gravity for Bodies whose centre is inside.",
                    .label = "Gravity",
                    .unit = "px/s²",
                    .topic = Topic::Zone,
                    .suggestion = Suggestion::WorldGravity}),
               row<&Shape::zoneDensity>(
                   {.name = "ZoneDensity",
                    .help = "On a Sensor: what is less dense than this floats in it. Water is 1.",
                    .label = "Density",
                    .unit = "kg/m²",
                    .range = range::notNegative,
                    .topic = Topic::Zone}),
               row<&Shape::zoneDrag>(
                   {.name = "ZoneDrag",
                    .help = "On a Sensor: slows what is in it, by how much of that is inside.",
                    .label = "Drag",
                    .unit = "/s",
                    .range = range::notNegative,
                    .topic = Topic::Zone}),
               row<&Shape::zoneFlow>(
                   {.name = "ZoneFlow",
                    .help = "On a Sensor: the velocity toward which ZoneDrag pulls, as a current or a wind.",
                    .label = "Flow",
                    .unit = "px/s",
                    .topic = Topic::Zone}),
               row<&Shape::zonePull>(
                   {.name = "ZonePull",
                    .help = "On a Sensor: draws Bodies toward its centre. Below 0 pushes them away.",
                    .label = "Pull",
                    .unit = "px/s²",
                    .topic = Topic::Zone,
                    .scrubStep = 5}),
               row<&Shape::zoneFalloff>({.name = "ZoneFalloff",
                                         .help = "Beyond this distance ZonePull fades with its square, as a "
                                                 "planet's does. Unset, it is even.",
                                         .label = "Falloff",
                                         .unit = "px",
                                         .range = {1, limits::coordinate},
                                         .topic = Topic::Zone,
                                         .suggestion = Suggestion::ThirdOfRadius}),
           } +
           trailingRows();
}

} // namespace

const Table<Element>& shapeTable(ShapeType type) {
    static const std::array tables{
        tableWith({positionRow("", "The centre, on its Body."),
                   row<&Element::size>({.name = "Size",
                                        .help = "The first number is the radius.",
                                        .label = "Radius",
                                        .unit = "px",
                                        .range = range::extent,
                                        .axes = Axes::Radius,
                                        .shapesPieces = true})}),
        tableWith({positionRow("Start", "One end, on its Body."),
                   row<&Element::size>({.name = "Size",
                                        .help = "The other end, on its Body.",
                                        .label = "End",
                                        .unit = "px",
                                        .range = range::coordinate,
                                        .topic = Topic::Place,
                                        .shapesPieces = true})}),
        tableWith(
            pointRows("The corners, clockwise. The outline may be concave, but must not cross itself.")),
        tableWith(pointRows("A line through these. It is a hollow loop if it ends on its first point.") +
                  Table<Element>{
                      row<&Shape::solidSide>({.name = "SolidSide",
                                              .help = "Things pass through from the other side. Left is the "
                                                      "top of a Chain that was drawn from left to right.",
                                              .label = "Solid Side",
                                              .choices = solidSideNames})}),
    };
    return tables[static_cast<std::size_t>(type)];
}

void setPoints(Shape& shape, Points points) {
    shape.curve.clear();
    shape.points = std::move(points);
    if (shape.type == ShapeType::Polygon) {
        makeClockwise(shape.points);
    }
}

Spline splineOf(const Shape& shape) {
    return splineFrom(shape.type,
                      shape.curve.empty() ? Spline::withCorners(shape.points, false).knots : shape.curve);
}

void setSpline(Shape& shape, Spline spline) {
    if (shape.type == ShapeType::Polygon && signedArea(spline.flattened()) < 0) {
        spline.reverse();
    }
    shape.points = spline.flattened();
    std::ranges::transform(shape.points, shape.points.begin(), limits::clamped);
    for (Knot& knot : spline.knots) {
        knot.at = limits::clamped(knot.at);
        if (knot.tangents) {
            knot.tangents = {limits::clamped(knot.tangents->before), limits::clamped(knot.tangents->after)};
        }
    }
    if (shape.type == ShapeType::Chain && spline.isClosed && !spline.knots.empty()) {
        shape.points.push_back(shape.points.front());
        spline.knots.push_back({spline.knots.front().at});
    }
    shape.curve = spline.isCurved() ? std::move(spline.knots) : Knots();
}

void mapPoints(Shape& shape, const Transform& map) {
    if (shape.solidSide != SolidSide::Both && cross(map.xAxis, map.yAxis) < 0) {
        shape.solidSide = shape.solidSide == SolidSide::Left ? SolidSide::Right : SolidSide::Left;
    }
    if (!shape.curve.empty()) {
        setSpline(shape, map == Transform() ? splineOf(shape) : splineOf(shape).mapped(map));
        return;
    }
    Points points = map.map(shape.points);
    std::ranges::transform(points, points.begin(),
                           [](Vec2 point) { return limits::clamped(point) + Vec2{}; });
    setPoints(shape, std::move(points));
}

} // namespace orb
