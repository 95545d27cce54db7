#include "editor/core/operations/geometry/terrain.h"

#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/geometry/reshape.h"
#include "engine/geometry/spline_fitting.h"
#include "engine/model/placement/placement.h"

namespace orb {

Spline smoothedTrail(const Points& trail, bool closed, double pixel) {
    Points points = trail;
    const double step = pixel > 0.3 ? 0.5 : 0.01;
    for (Vec2& point : points) {
        point = Vec2{std::round(point.x / step), std::round(point.y / step)} * step;
    }
    return splineAlong(welded(points, closed, 2 * pixel), closed, 5 * pixel);
}

Polygons groundUnder(const Points& line, double floor) {
    constexpr double shallowest = 64;
    const double base = std::max(floor, std::ceil(boundsOf(line).bottom + shallowest));
    Points contour = line;
    contour.push_back({line.back().x, base});
    contour.push_back({line.front().x, base});
    return combined({contour}, {}, Boolean::Union);
}

Ids addTerrain(Transaction& edit, const Polygons& area, const ShapeStyle& style) {
    Ids shapes;
    for (const Points& points : solidPolygons(area)) {
        shapes.push_back(addShape(edit, polygonThrough(points), Id::None, style));
    }
    if (shapes.empty()) {
        Transaction::refuse("Not drawn: the line encloses nothing");
    }
    return itemsHolding(edit.world(), shapes);
}

Ids sculpt(Transaction& edit, const Ids& shapes, const Polygons& area, Boolean how) {
    const World& world = edit.world();
    Ids touched;
    Polygons contours;
    for (const Id id : shapes) {
        Points contour = worldContourOf(world, world.at(id));
        if (world.at(id).as<Shape>().hasArea() && std::ranges::any_of(area, [&](const Points& part) {
                return contoursOverlap(contour, true, part, true);
            })) {
            touched.push_back(id);
            contours.push_back(std::move(contour));
        }
    }
    if (how == Boolean::Union && !touched.empty()) {
        inheritStrip(edit, touched.front(), touched);
    }
    Ids left;
    for (std::size_t i = 0; i < touched.size(); ++i) {
        const Polygons result = how == Boolean::Difference ? combined({contours[i]}, area, how)
                                : i == 0                   ? combined(contours, area, how)
                                                           : Polygons();
        std::ranges::copy(reshape(edit, touched[i], result), std::back_inserter(left));
    }
    return itemsHolding(world, left);
}

void addGrass(Transaction& edit, const Ids& roots) {
    constexpr Vec2 tile{88, 22};
    constexpr double steepest = 55;
    for (const Id shape : shapesAmong(edit.world(), roots)) {
        if (stripsOf(edit.world(), shape).empty()) {
            edit.add({.size = {0, tile.y},
                      .data = Sprite{.texture = builtInPath("images/grass.png"),
                                     .tileSize = tile,
                                     .clip = true,
                                     .edgeAngle = steepest}},
                     shape);
        }
    }
}

void toggleGrass(Transaction& edit, const Ids& roots) {
    const World& world = edit.world();
    const Ids shapes = shapesAmong(world, roots);
    if (shapes.empty()) {
        Transaction::refuse("Select the Shapes that should have grass");
    }
    if (std::ranges::any_of(shapes, [&](Id shape) { return stripsOf(world, shape).empty(); })) {
        addGrass(edit, shapes);
        return;
    }
    Ids strips;
    for (const Id shape : shapes) {
        std::ranges::copy(stripsOf(world, shape), std::back_inserter(strips));
    }
    removeElements(edit, strips);
}

} // namespace orb
