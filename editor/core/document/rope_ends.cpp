#include "editor/core/document/rope_ends.h"

#include "engine/model/placement/placement.h"

namespace orb {
namespace {

/// The points by which a static Shape is edited, in world coordinates.
Points controlPointsOf(const Element& shape) {
    Points points;
    std::ranges::transform(splineOf(shape.as<Shape>()).knots, std::back_inserter(points), &Knot::at);
    return shape.as<Shape>().hasPoints() ? localFrame(shape).map(points) : contourOf(shape);
}

/// Returns how far the place `point` of a static Shape has gone, or nothing if it was not on the Shape.
std::optional<Vec2> shiftOf(const Element& was, const Element& is, Vec2 point) {
    constexpr double reach = 8; // In px.
    const Points contour = contourOf(was);
    const bool isClosed = was.as<Shape>().hasArea();
    if (contour.size() < 2 || (nearestOnContour(contour, isClosed, point).distance > reach &&
                               !(isClosed && contains(contour, point)))) {
        return std::nullopt;
    }
    const Points from = controlPointsOf(was);
    const Points to = controlPointsOf(is);
    if (from.size() != to.size() || from.size() < 2) {
        return std::nullopt;
    }
    const EdgePoint nearest = nearestOnContour(from, isClosed, point);
    const std::size_t next = (nearest.edge + 1) % from.size();
    const double along = distance(from[nearest.edge], nearest.point) /
                         std::max(distance(from[nearest.edge], from[next]), 1e-9);
    return lerp(to[nearest.edge] - from[nearest.edge], to[next] - from[next], along);
}

} // namespace

void carryRopeEnds(Transaction& edit, const World& before, const std::vector<Swap>& swaps) {
    const World& world = edit.world();
    std::map<Id, std::vector<const Swap*>> changedGround; // By StaticBody.
    for (const Swap& swap : swaps) {
        if (swap.before && swap.after && swap.before->is<Shape>() && !swap.before->as<Shape>().sensor &&
            swap.before->parent == swap.after->parent && before.at(swap.before->parent).is<StaticBody>()) {
            changedGround[swap.before->parent].push_back(&swap);
        }
    }
    for (const auto& [ground, shapes] : changedGround) {
        for (const Id id : before.jointsOn(ground)) {
            const Element& hinge = before.at(id);
            if (!ropeIds.contains(hinge.recipe) || world.find(id) != &hinge) {
                continue;
            }
            const Vec2 point = hinge.as<Joint>().pivot;
            for (const Swap* shape : shapes) {
                if (const Vec2 shift = shiftOf(*shape->before, *shape->after, point).value_or(Vec2{});
                    length(shift) > 1e-3) {
                    const Vec2 place = (point + shift) * 100; // Rounded to a hundredth of a pixel.
                    edit.modify(id, [&](Element& moved) {
                        moved.as<Joint>().pivot =
                            limits::clamped(Vec2{std::round(place.x), std::round(place.y)} / 100);
                    });
                    break;
                }
            }
        }
    }
}

} // namespace orb
