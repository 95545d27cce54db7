#include "editor/core/tools/overlay.h"

#include "engine/geometry/polygon.h"
#include "engine/model/placement.h"
#include "engine/model/tree.h"
#include "engine/model/value_text.h"

namespace orb {

namespace {

/// Past this, tracing an Element would slow the pointer, and its box is shown instead.
constexpr std::size_t mostTracedPoints = 2000;

void trace(const World& world, const Element& element, double pixel, std::vector<Overlay::Path>& paths) {
    const auto add = [&](Points points, bool isClosed) {
        paths.push_back({std::move(points), isClosed, Overlay::Style::Highlight});
    };
    const auto ring = [&](Vec2 centre, double radius) {
        add(regularPolygon(centre, {radius * pixel, 0}, 24), true);
    };
    if (element.is<Body>()) {
        ring(element.position, gearRadius(element, 1 / pixel) + 2);
    } else if (element.is<Shape>()) {
        add(frameOf(world, element.parent).map(outlineOf(element, 64)), element.as<Shape>().hasArea());
    } else if (element.is<Joint>()) {
        const Anchors anchors = anchorsOf(world, element);
        const bool isGroove = element.as<Joint>().type == JointType::Groove;
        add({anchors.a, isGroove ? grooveEndOf(world, element) : anchors.b}, false);
        ring(anchors.b, !element.as<Joint>().hasAnchors() || element.as<Joint>().anchorsMeet() ? 11 : 6);
    } else if (element.is<Sprite>() && !followsShape(element, world.at(element.parent))) {
        add(frameOf(world, element.id).map(spriteRect(element, world.at(element.parent)).corners()), true);
    }
}

} // namespace

void Overlay::addBox(const Rect& box, Style style) {
    const std::array corners = box.corners();
    paths.push_back({{corners.begin(), corners.end()}, true, style});
}

void Overlay::highlight(const World& world, const Element& element, const Pointer& pointer) {
    const Transform toOwn = pointer.from(world, spaceOf(world, element.id));
    const double pixel = pointer.pixel / toOwn.xAxis.x;
    std::vector<Path> traced;
    std::size_t points = 0;
    forEachInTree(world, element, [&](const Element& part) {
        if (points <= mostTracedPoints && part.visible) {
            trace(world, part, pixel, traced);
            points += traced.empty() ? 0 : traced.back().points.size();
        }
    });
    if (traced.empty() || points > mostTracedPoints) {
        addBox(treeBounds(world, element, toOwn), Style::Highlight);
    } else {
        for (const Path& path : traced) {
            paths.push_back({toOwn.map(path.points), path.isClosed, path.style});
        }
    }
}

std::string brief(double number) {
    return formatNumber(std::round(number * 100) / 100);
}

} // namespace orb
