#include "editor/core/tools/wire_lines.h"

#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

constexpr int wireSegments = 24;

Points wireLoop(Vec2 foot, int rank, double pixel) {
    const double radius = 8 * pixel;
    const Vec2 centre = foot + Vec2{20 * pixel * rank, -radius};
    Points points;
    for (int i = 0; i <= wireSegments; ++i) {
        points.push_back(centre + direction(115 + 310.0 * i / wireSegments) * radius);
    }
    return points;
}

/// A Wire ends in the middle of a small Element, and in the part of a large one that is nearest to `other`.
Vec2 wireEndIn(const Rect& box, Vec2 other) {
    constexpr double largestSmall = 256; // px
    const Vec2 centre = box.centre();
    const Vec2 slack{std::max(0.0, box.width() - largestSmall) / 2,
                     std::max(0.0, box.height() - largestSmall) / 2};
    return centre + Vec2{std::clamp(other.x - centre.x, -slack.x, slack.x),
                         std::clamp(other.y - centre.y, -slack.y, slack.y)};
}

Points wireBetween(const Rect& source, const Rect& target, int rank, double pixel) {
    return wireCurve(wireEndIn(source, target.centre()), wireEndIn(target, source.centre()), rank, pixel);
}

} // namespace

Points wireCurve(Vec2 from, Vec2 to, int rank, double pixel) {
    const Vec2 side = perpendicular(normalized(to - from)) * (to.x >= from.x ? -1 : 1);
    const Vec2 bend =
        lerp(from, to, 0.5) + side * (std::min(distance(from, to) / 4, 120 * pixel) + 44 * pixel * rank);
    Points points;
    for (int i = 0; i <= wireSegments; ++i) {
        const double along = static_cast<double>(i) / wireSegments;
        points.push_back(lerp(lerp(from, bend, along), lerp(bend, to, along), along));
    }
    return points;
}

std::vector<WireLine> wireLinesOf(const World& world, const std::set<Id>& sources, const Pointer& pointer,
                                  const Rect& seen) {
    constexpr std::size_t mostLines = 500;
    const auto boxOf = [&](const Element& element) {
        return treeBounds(world, element, pointer.from(world, spaceOf(world, element.id)));
    };
    std::vector<WireLine> lines;
    for (const Id id : sources) {
        const Element* source = itemOf(world, id) != nullptr ? world.find(id) : nullptr;
        if (source == nullptr || !world.settings.layerOf(spaceOf(world, id))->visible ||
            lines.size() >= mostLines) {
            continue;
        }
        const Rect box = boxOf(*source);
        std::map<Id, int> ranks;
        for (const Wire& wire : allOfType<Wire>(source->attachments)) {
            const Id target =
                wire.uses("To") && wire.to != id && itemOf(world, wire.to) != nullptr ? wire.to : Id::None;
            const int rank = ranks[target]++;
            Points points = target == Id::None
                                ? wireLoop(box.at({0.5, 0}), rank, pointer.pixel)
                                : wireBetween(box, boxOf(world.at(target)), rank, pointer.pixel);
            if (boundsOf(points).intersects(seen)) {
                lines.push_back({{id, wire.key}, std::move(points), captionOf(wire), target});
                if (wire.action == Wire::Action::Explode) {
                    const Rect blasted = target == Id::None ? box : boxOf(world.at(target));
                    lines.back().blast = regularPolygon(blasted.centre(), {wire.radius, 0}, 48);
                }
            }
        }
    }
    return lines;
}

std::optional<WireLine> wireAt(const ToolContext& context, const Pointer& pointer, bool isBlank) {
    if (pointer.shift || (!context.options.showsWires && context.options.tool != "Wire")) {
        return std::nullopt;
    }
    const Rect near = Rect::around(pointer.at, handleReach * pointer.pixel);
    for (const WireLine& line : wireLinesOf(context.world(), context.document.wired(), pointer, near)) {
        if (pointer.isNear(line.middle(), handleReach) ||
            (isBlank &&
             nearestOnContour(line.points, false, pointer.at).distance <= pickReach * pointer.pixel)) {
            return line;
        }
    }
    return std::nullopt;
}

} // namespace orb
