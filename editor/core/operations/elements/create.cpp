#include "editor/core/operations/elements/create.h"

#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/looks.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/geometry/polygon.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

Element shapeThrough(ShapeType type, const Points& points, Vec2 origin) {
    const Vec2 position = tidy(origin);
    return {.position = position,
            .data = Shape{.type = type, .points = tidy(Transform::translation(-position).map(points))}};
}

} // namespace

Element circleAt(Vec2 centre, double radius) {
    return {.position = tidy(centre), .size = {tidy(radius), 0}, .data = Shape{.type = ShapeType::Circle}};
}

Element segmentBetween(Vec2 start, Vec2 end) {
    return {.position = tidy(start), .size = tidy(end), .data = Shape{.type = ShapeType::Segment}};
}

Element polygonThrough(const Points& points) {
    Element polygon = shapeThrough(ShapeType::Polygon, points, centroid(points));
    makeClockwise(polygon.as<Shape>().points);
    return polygon;
}

Element chainThrough(const Points& points) {
    return shapeThrough(ShapeType::Chain, points, points.front());
}

Element shapeAlong(const Spline& spline) {
    Element shape = spline.isClosed ? polygonThrough(spline.flattened()) : chainThrough(spline.flattened());
    setSpline(shape.as<Shape>(), spline.mapped(Transform::translation(-shape.position)));
    return shape;
}

Id drawableSpace(const Transaction& edit) {
    const World& world = edit.world();
    const Element* space = world.find(edit.activeSpace());
    if (space == nullptr) {
        Transaction::refuse("This world has no Layer: add one in Layers");
    }
    if (isLocked(world, *space)) {
        Transaction::refuse("The active Layer is locked: unlock it, or choose another in Layers");
    }
    if (!isShown(world, *space)) {
        Transaction::refuse("The active Layer is hidden: show it, or choose another in Layers");
    }
    return space->id;
}

Id addBody(Transaction& edit, Vec2 position) {
    return edit.add({.position = tidy(position), .data = Body{}}, drawableSpace(edit));
}

Id addShape(Transaction& edit, Element shape, Id body, const ShapeStyle& style) {
    const World& world = edit.world();
    const Id space = drawableSpace(edit);
    if (const auto fault = shapeFault(shape)) {
        Transaction::refuse(fmt::format("Not drawn: {}", *fault));
    }
    if (body == Id::None) {
        body = style.isDynamic ? addBody(edit, extentOf(shape).centre) : staticBodyOf(world, space);
    }
    const Element& holder = world.at(body);
    const bool isOnBody = holder.is<Body>();
    // A Mass that the designer has typed is left alone.
    const bool followsShapes = isOnBody && holder.as<Body>().mass == fittingMass(world, body);

    const std::string usual = isOnBody ? "Wood" : "Ground";
    shape.as<Shape>().material = style.material.empty() ? usual : style.material;
    const Id id = edit.add(std::move(shape), body);
    if (style.withSprite) {
        edit.add(lookFor(world, world.at(id)), id);
    }
    transformPart(edit, id, frameOf(world, body).inverse());
    if (followsShapes) {
        setMassFromShapes(edit, body);
    }
    return id;
}

Id addSprite(Transaction& edit, const Rect& box, Id parent, const std::string& texture) {
    const Id space = drawableSpace(edit);
    if (!(box.width() > 0 && box.height() > 0)) {
        Transaction::refuse("Not drawn: the Sprite has no width or no height");
    }
    if (parent == Id::None) {
        parent = staticBodyOf(edit.world(), space);
    }
    const Id id = edit.add(
        {.position = tidy(box.centre()), .size = tidy(box.size()), .data = Sprite{.texture = texture}},
        parent);
    transformPart(edit, id, frameOf(edit.world(), parent).inverse());
    return id;
}

} // namespace orb
