#include "editor/core/operations/geometry/shape_angle.h"

#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"

namespace orb {

namespace {

bool isBox(const Element& shape) {
    return shape.is<Shape>() && shape.as<Shape>().type == ShapeType::Polygon &&
           isRectangle(shape.as<Shape>().points);
}

/// Rounds to 0.01, about the precision of a measurement taken from rounded points.
double rounded(double number) {
    return std::round(number * 100) / 100;
}

} // namespace

std::optional<double> angleOfShape(const Element& shape) {
    if (shape.is<Shape>() && shape.as<Shape>().type == ShapeType::Segment) {
        return rounded(angleOf(shape.size - shape.position));
    }
    if (!isBox(shape)) {
        return std::nullopt;
    }
    const double angle = rounded(angleOf(shape.as<Shape>().points[1] - shape.as<Shape>().points[0]));
    return std::fmod(angle, 90) == 0 ? 0 : angle;
}

std::optional<Vec2> sidesOf(const Element& shape) {
    if (!isBox(shape)) {
        return std::nullopt;
    }
    const Points& points = shape.as<Shape>().points;
    return *angleOfShape(shape) == 0
               ? boundsOf(points).size()
               : Vec2{rounded(distance(points[0], points[1])), rounded(distance(points[1], points[2]))};
}

void setShapeAngle(Transaction& edit, Id shape, double degrees) {
    const Element& element = edit.world().at(shape);
    transformPart(
        edit, shape,
        Transform::pose({}, degrees - *angleOfShape(element)).about(boundsOf(contourOf(element)).centre()));
}

void setSides(Transaction& edit, Id shape, Vec2 sides) {
    const Element& element = edit.world().at(shape);
    const Vec2 present = *sidesOf(element);
    const Transform turn = Transform::pose({}, *angleOfShape(element));
    const Transform stretch =
        turn * Transform::scaling({sides.x / present.x, sides.y / present.y}) * turn.inverse();
    transformPart(edit, shape, stretch.about(boundsOf(contourOf(element)).centre()));
}

} // namespace orb
