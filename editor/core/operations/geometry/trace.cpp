#include "editor/core/operations/geometry/trace.h"

#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/groups.h"
#include "editor/core/operations/geometry/reshape.h"
#include "engine/model/placement/placement.h"
#include "engine/model/placement/sprite_layout.h"
#include "engine/model/world/tree.h"

#include <QImage>

namespace orb {

Ids traceSprite(Transaction& edit, Id sprite, const QImage& image, double tolerance, double opacity) {
    constexpr int finestGrid = 1024;
    const World& world = edit.world();
    const Element& element = world.at(sprite);
    const auto& look = element.as<Sprite>();
    const Region region =
        shownRegion(element, {static_cast<double>(image.width()), static_cast<double>(image.height())}, 0);
    QImage part = image.copy(QRectF(region.x, region.y, region.width, region.height).toAlignedRect());
    if (std::max(part.width(), part.height()) > finestGrid) {
        part = part.scaled(part.size().boundedTo({finestGrid, finestGrid}), Qt::IgnoreAspectRatio,
                           Qt::SmoothTransformation);
    }
    part = part.mirrored(look.flipHorizontal, look.flipVertical).convertToFormat(QImage::Format_Alpha8);

    const Transform toWorld =
        frameOf(world, sprite) * unitTo(spriteRect(element, world.at(element.parent))) *
        Transform::scaling({1.0 / std::max(part.width(), 1), 1.0 / std::max(part.height(), 1)});
    const double texel = std::max({length(toWorld.xAxis), length(toWorld.yAxis), 1e-6});
    const double least = std::max(1.0, opacity * 255);
    std::optional<Polygons> contours = traced(
        part.width(), part.height(), [&](int x, int y) { return part.constScanLine(y)[x] >= least; },
        tolerance / texel);
    if (!contours) {
        Transaction::refuse("This image is too ragged to trace. Try another opacity");
    }
    for (Points& points : *contours) {
        points = toWorld.map(points);
        makeClockwise(points);
    }
    const Id body = bodyOf(world, sprite)->id;
    const bool standsAlone = world.at(element.parent).is<StaticBody>();
    const std::string path = element.group;
    Ids shapes;
    for (const Points& points : solidPolygons(std::move(*contours))) {
        Element shape = polygonThrough(points);
        shape.group = standsAlone ? path : "";
        shapes.push_back(addShape(edit, std::move(shape), body, {.withSprite = false}));
    }
    if (shapes.empty()) {
        Transaction::refuse("Nothing in this image is opaque and wide enough to trace");
    }
    if (standsAlone && shapes.size() == 1 && !world.at(sprite).as<Sprite>().clip) {

        reparent(edit, {sprite}, shapes.front());
    } else if (standsAlone) {
        shapes.push_back(sprite);
        group(edit, shapes, "Traced");
    }
    return itemsHolding(world, shapes);
}

} // namespace orb
