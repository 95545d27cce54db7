#include "editor/core/tools/overlay.h"

#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/tile_geometry.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

/// An Element with more points is shown as a box, since tracing it would slow the pointer.
constexpr std::size_t mostTracedPoints = 2000;

void trace(const World& world, const Element& element, double pixel, std::vector<Overlay::Path>& paths) {
    const auto add = [&](Points points, bool isClosed) {
        paths.push_back({std::move(points), isClosed, Overlay::Style::Highlight});
    };
    const auto ring = [&](Vec2 centre, double radius) {
        add(regularPolygon(centre, {radius * pixel, 0}, 24), true);
    };
    dispatch(
        element, [](const OneOf<WorldSpace, StaticBody> auto&) {},
        [&](const Body&) { ring(element.position, gearRadius(element, 1 / pixel) + 2); },
        [&](const Shape& shape) {
            add(frameOf(world, element.parent).map(contourOf(element, 64)), shape.hasArea());
        },
        [&](const Joint& joint) {
            const Anchors anchors = anchorsOf(world, element);
            add(lineOfJoint(world, element), false);
            ring(anchors.b, !joint.hasAnchors() || joint.anchorsMeet() ? 11 : 6);
        },
        [&](const Sprite&) {
            if (const Element& parent = world.at(element.parent); !followsShape(element, parent)) {
                add(frameOf(world, element.id).map(spriteRect(element, parent).corners()), true);
            }
        },
        [&](const TileMap& map) {
            add(frameOf(world, element.id).map(TileGeometry(world, map).bounds().corners()), true);
        });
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
