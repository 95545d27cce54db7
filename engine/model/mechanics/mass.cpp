#include "engine/model/mechanics/mass.h"

#include "engine/geometry/polygon.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/tile_shapes.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

Extent extentOfLine(const Points& points) {
    Extent extent;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double span = distance(points[i - 1], points[i]);
        const Vec2 middle = lerp(points[i - 1], points[i], 0.5);
        extent.area += span;
        extent.centre += middle * span;
        extent.polarMoment += span * (dot(middle, middle) + span * span / 12);
    }
    extent.centre = extent.area > 0 ? extent.centre / extent.area : Vec2{};
    return extent;
}

/// Visits the Body's Shapes, and those that stand for its tiles.
template <class Visit>
void forEachShapeOn(const World& world, Id body, const Visit& visit) {
    for (const Element* shape : shapesOf(world, body)) {
        visit(*shape);
    }
    for (const Element* map : tileMapsOf(world, body)) {
        for (const TileShape& shape : tileShapesOf(world, *map)) {
            visit(shape.elementFor(*map));
        }
    }
}

} // namespace

Extent extentOf(const Element& shape) {
    if (shape.as<Shape>().type == ShapeType::Circle) {
        const double squared = shape.size.x * shape.size.x;
        const double area = std::numbers::pi * squared;
        return {area, shape.position, area * (squared / 2 + dot(shape.position, shape.position))};
    }
    const Points points = contourOf(shape);
    if (!shape.as<Shape>().hasArea()) {
        return extentOfLine(points);
    }
    return {std::abs(signedArea(points)), centroid(points), polarMoment(points)};
}

double momentOf(const World& world, const Element& body) {
    const auto& data = body.as<Body>();
    if (!data.autoMoment || data.moment == infinity) {
        return data.moment;
    }
    Extent total;
    forEachShapeOn(world, body.id, [&](const Element& shape) {
        if (!shapeFault(shape)) {
            const Extent extent = extentOf(shape);
            total.area += extent.area;
            total.polarMoment += extent.polarMoment;
        }
    });
    const double mass = data.mass == infinity ? 1 : data.mass;
    return total.area > 0 ? mass * total.polarMoment / total.area : data.moment;
}

double massFromShapes(const World& world, Id body) {
    // A drawn line looks as thick as its strip, and should weigh what it looks.
    constexpr double lineThickness = 8;
    const PhysicsBlock& physics = world.settings.physics;
    double mass = 0;
    forEachShapeOn(world, body, [&](const Element& element) {
        const auto& shape = element.as<Shape>();
        const Material* material = findMaterial(physics, shape.material);
        const double area = extentOf(element).area * (shape.hasArea() ? 1 : lineThickness);
        mass += shape.sensor ? 0 : area * (material != nullptr ? material->density : 1);
    });
    return mass / (physics.pixelsPerMetre * physics.pixelsPerMetre);
}

} // namespace orb
