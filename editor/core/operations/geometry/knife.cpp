#include "editor/core/operations/geometry/knife.h"

#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/geometry/reshape.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/placement.h"

namespace orb {

namespace {

/// Returns where the edge `a` to `b` crosses the line `from` to `to`, as a fraction that may lie outside 0 to
/// 1.
std::optional<double> crossingOf(Vec2 a, Vec2 b, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double sideOfA = cross(way, a - from);
    const double sideOfB = cross(way, b - from);
    if ((sideOfA > 0) == (sideOfB > 0)) {
        return std::nullopt;
    }
    return dot(lerp(a, b, sideOfA / (sideOfA - sideOfB)) - from, way) / dot(way, way);
}

/// Cuts `contour` by removing a hair-thin strip wherever the line both enters and leaves it.
Polygons cutPolygon(const Points& contour, Vec2 from, Vec2 to) {
    constexpr double halfKerf = 0.001;
    constexpr double overshoot = 0.5;
    std::vector<double> crossings;
    for (std::size_t i = 0; i < contour.size(); ++i) {
        if (const auto at = crossingOf(contour[i], contour[(i + 1) % contour.size()], from, to)) {
            crossings.push_back(*at);
        }
    }
    std::ranges::sort(crossings);
    const Vec2 along = normalized(to - from);
    const Vec2 aside = perpendicular(along) * halfKerf;
    const double slack = 0.01 / distance(from, to);
    Polygons strips;
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        if (crossings[i] >= -slack && crossings[i + 1] <= 1 + slack) {
            const Vec2 start = lerp(from, to, crossings[i]) - along * overshoot;
            const Vec2 end = lerp(from, to, crossings[i + 1]) + along * overshoot;
            strips.push_back({start - aside, end - aside, end + aside, start + aside});
        }
    }
    return strips.empty() ? Polygons() : solidPolygons(combined({contour}, strips, Boolean::Difference));
}

Polygons cutLine(const Points& line, Vec2 from, Vec2 to) {
    Polygons runs{{line.front()}};
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (const auto at = crossingOf(line[i], line[i + 1], from, to); at && *at >= 0 && *at <= 1) {
            runs.back().push_back(lerp(from, to, *at));
            runs.push_back({lerp(from, to, *at)});
        }
        runs.back().push_back(line[i + 1]);
    }
    for (Points& run : runs) {
        run = welded(run, false, 0.5);
    }
    std::erase_if(runs, [](const Points& run) { return run.size() < 2; });
    return runs;
}

Ids splitLine(Transaction& edit, Id shape, const Polygons& runs) {
    const Transform toShape = frameOf(edit.world(), shape).inverse();
    Ids shapes;
    for (const Points& run : runs) {
        shapes.push_back(shapes.empty() ? shape : duplicate(edit, {shape}).front());
        edit.modify(shapes.back(), [&](Element& element) {
            element.size = {};
            element.as<Shape>().type = ShapeType::Chain;
            setPoints(element.as<Shape>(), tidy(toShape.map(run)));
        });
    }
    return shapes;
}

/// Gives each of `parts` its own copy of `body`. The Joints stay with the largest part.
Ids splitBody(Transaction& edit, Id body, const Polygons& parts) {
    const World& world = edit.world();
    Ids bodies{body};
    while (bodies.size() < parts.size()) {
        for (const Id copy : duplicate(edit, {body})) {
            if (world.at(copy).is<Body>()) {
                bodies.push_back(copy);
            } else {
                edit.erase(copy);
            }
        }
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        reshape(edit, soleShapeOf(world, world.at(bodies[i]))->id, {parts[i]});
        centreGear(edit, bodies[i]);
    }
    return bodies;
}

} // namespace

Ids cutShapes(Transaction& edit, const Ids& shapes, Vec2 from, Vec2 to) {
    const World& world = edit.world();
    Ids made;
    for (const Id id : from == to ? Ids() : shapes) {
        const Element& shape = world.at(id);
        const Points contour = worldContourOf(world, shape);
        const bool hasArea = shape.as<Shape>().hasArea();
        const Polygons parts =
            contour.size() < 2 ? Polygons() : (hasArea ? cutPolygon : cutLine)(contour, from, to);
        if (parts.size() < 2) {
            continue;
        }
        const bool isAlone = soleShapeOf(world, world.at(shape.parent)) != nullptr &&
                             fractureOf(world, world.at(shape.parent)) == nullptr &&
                             !waitingPieces(world).contains(shape.parent);
        const Ids results = !hasArea  ? splitLine(edit, id, parts)
                            : isAlone ? splitBody(edit, shape.parent, parts)
                                      : reshape(edit, id, parts);
        made.insert(made.end(), results.begin(), results.end());
    }
    return itemsHolding(world, made);
}

} // namespace orb
