#include "editor/core/tools/snapping.h"

#include "editor/core/operations/elements/tidy.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

constexpr double snapReach = 8; ///< Pixels of the screen.
constexpr double shiftStep = 15;

/// Where more items than this are in reach, the view is too far out for snapping to mean anything.
constexpr std::size_t mostItemsInReach = 64;

double nearestMultiple(double number, double step) {
    return std::round(number / step) * step;
}

void gatherFeatures(const World& world, const Element& element, const Transform& parentFrame,
                    const IdSet& skipped, Points& features) {
    if (!element.visible || skipped.contains(element.id)) {
        return;
    }
    const Transform frame = parentFrame * localFrame(element);
    Points own;
    if (element.is<Body>() || (element.is<Shape>() && element.as<Shape>().type == ShapeType::Circle)) {
        own = {frame.origin};
    } else if (element.is<Shape>()) {
        own = parentFrame.map(contourOf(element));
    } else if (element.is<Sprite>() && !followsShape(element, world.at(element.parent))) {
        own = frame.map(spriteRect(element, world.at(element.parent)).corners());
    }
    features.insert(features.end(), own.begin(), own.end());
    for (const Element* child : world.children(element.id)) {
        gatherFeatures(world, *child, frame, skipped, features);
    }
}

} // namespace

Vec2 Snapper::point(Vec2 wanted) const {
    if (const std::optional<Vec2> feature = attractor(wanted)) {
        return marked(*feature);
    }
    return snapsToGrid() ? onGrid(wanted) : Vec2{rounded(wanted.x), rounded(wanted.y)};
}

Vec2 Snapper::lineEnd(Vec2 start, Vec2 wanted) const {
    if (!pointer_.shift && pulls(wanted)) {
        return point(wanted);
    }
    const double heading = nearestMultiple(angleOf(wanted - start), pointer_.shift ? shiftStep : 45);
    const Vec2 onLine = start + direction(heading) * rounded(dot(wanted - start, direction(heading)));
    const bool isDrawnIn = context_.options.snapsToAngles && !pointer_.ctrl &&
                           distance(onLine, wanted) <= snapReach / 2 * pointer_.pixel;
    return pointer_.shift || isDrawnIn ? onLine : point(wanted);
}

Vec2 Snapper::offset(const Points& features, Vec2 wanted) const {
    std::optional<std::pair<Vec2, Vec2>> best; // The correction, and the point snapped to.
    for (const Vec2 feature : features) {
        const std::optional<Vec2> target = attractor(feature + wanted);
        if (target && (!best || distance(*target, feature + wanted) < length(best->first))) {
            best = {*target - feature - wanted, *target};
        }
    }
    if (best) {
        marked(best->second);
        return wanted + best->first;
    }
    if (snapsToGrid() && !features.empty()) {
        return onGrid(features.front() + wanted) - features.front();
    }
    return {rounded(wanted.x), rounded(wanted.y)};
}

double Snapper::angle(double degrees) const {
    constexpr double pull = 3;
    if (pointer_.shift) {
        return nearestMultiple(degrees, shiftStep);
    }
    if (pointer_.ctrl) {
        return nearestMultiple(degrees, 0.1);
    }
    const double round = nearestMultiple(degrees, 45);
    return context_.options.snapsToAngles && std::abs(round - degrees) <= pull ? round : std::round(degrees);
}

double Snapper::rounded(double length) const {
    const double step = pointer_.pixel > 0.3 ? 1 : pointer_.pixel > 0.03 ? 0.1 : 0.01;
    return tidy(nearestMultiple(length, step));
}

std::optional<Vec2> Snapper::nearestFeature(Vec2 wanted) const {
    static const IdSet none;
    const World& world = context_.world();
    double reach = snapReach * pointer_.pixel;
    const std::vector<const Element*> items = context_.document.index().itemsIn(Rect::around(wanted, reach));
    if (items.size() > mostItemsInReach) {
        return std::nullopt;
    }
    std::optional<Vec2> nearest;
    for (const Element* item : items) {
        // A Rope may be following what is dragged, so its links are no guide.
        if (!isShown(world, *item) || isLocked(world, *item) || ropeIds.contains(item->recipe) ||
            pointer_.from(world, spaceOf(world, item->id)) != Transform()) {
            continue;
        }
        for (const Vec2 feature :
             featuresOf(world, *item, own_ == Own::Ignored ? context_.document.selection().ids : none)) {
            if (distance(feature, wanted) < reach) {
                reach = distance(feature, wanted);
                nearest = feature;
            }
        }
    }
    return nearest;
}

bool Snapper::pulls(Vec2 wanted) const {
    return snapsToGrid() || attractor(wanted);
}

std::optional<Vec2> Snapper::attractor(Vec2 wanted) const {
    return context_.options.snapsToVertices && !pointer_.ctrl ? nearestFeature(wanted) : std::nullopt;
}

Vec2 Snapper::onGrid(Vec2 wanted) const {
    return {nearestMultiple(wanted.x, context_.world().settings.gridSize),
            nearestMultiple(wanted.y, context_.world().settings.gridSize)};
}

Vec2 Snapper::marked(Vec2 point) const {
    overlay_.marks.push_back({point, Overlay::Glyph::Snap});
    return point;
}

Points featuresOf(const World& world, const Element& root, const IdSet& skipped) {
    Points features;
    gatherFeatures(world, root, frameOf(world, root.parent), skipped, features);
    return features;
}

} // namespace orb
