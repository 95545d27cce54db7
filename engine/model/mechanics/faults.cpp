#include "engine/model/mechanics/faults.h"

#include "engine/geometry/crossing.h"
#include "engine/model/placement/placement.h"

namespace orb {
namespace {

bool liesOnOneLine(PointSpan corners) {
    return std::ranges::all_of(corners,
                               [&](Vec2 corner) { return turn(corners[0], corners[1], corner) == 0; });
}

std::optional<std::string_view> polygonFault(PointSpan points) {
    const Points corners = welded(points, true);
    if (corners.size() < 3 || liesOnOneLine(corners)) {
        return "the Polygon has no extent: it needs three Points that are not in a line";
    }
    if (crossesItself(corners)) {
        return "the Polygon crosses itself";
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string_view> shapeFault(const Element& shape) {
    const auto unless = [](bool isSound, std::string_view fault) {
        return isSound ? std::nullopt : std::optional(fault);
    };
    const Points& points = shape.as<Shape>().points;
    switch (shape.as<Shape>().type) {
    case ShapeType::Circle:
        return unless(shape.size.x > 0,
                      "the Circle has no extent: its radius, the first number of Size, is 0");
    case ShapeType::Segment:
        return unless(shape.position != shape.size,
                      "the Segment has no extent: its ends, Position and Size, are the same");
    case ShapeType::Chain:
        return unless(welded(points, false).size() >= 2,
                      "the Chain has no extent: it needs two different Points");
    case ShapeType::Polygon:
        break;
    }
    return polygonFault(points);
}

std::optional<std::string_view> outlineFault(const TileOutline& outline) {
    constexpr std::size_t mostPoints = 256; // Each of them may be in millions of cells.
    if (outline.points.size() > mostPoints) {
        return "the outline has more Points than the limit of 256";
    }
    return shapeFault({.data = Shape{.type = outline.isOpen ? ShapeType::Chain : ShapeType::Polygon,
                                     .points = outline.points}});
}

std::optional<std::string_view> jointFault(const World& world, const Element& joint) {
    const auto& data = joint.as<Joint>();
    if (!world.contains(data.bodyA) || !world.contains(data.bodyB)) {
        return "one of its Bodies is missing";
    }
    if (data.bodyA == data.bodyB) {
        return "BodyA and BodyB are the same Body";
    }
    if (world.at(data.bodyA).parent != joint.parent || world.at(data.bodyB).parent != joint.parent) {
        return "it joins a Body of another Layer, and each Layer is its own simulation";
    }
    if (data.hasAxis() && data.axis == Vec2{}) {
        return "its Axis is 0 0, which has no direction";
    }
    return std::nullopt;
}

} // namespace orb
