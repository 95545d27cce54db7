#include "editor/core/operations/geometry/reshape.h"

#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/box_index.h"
#include "engine/geometry/curves.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

/// Duplicates a Shape with only the Sprites that are clipped to it.
Id copyOf(Transaction& edit, Id shape) {
    const World& world = edit.world();
    const Id copy = duplicate(edit, {shape}).front();
    Ids loose;
    for (const Element* sprite : world.children(copy)) {
        if (!isClipped(*sprite, world.at(copy))) {
            loose.push_back(sprite->id);
        }
    }
    removeElements(edit, loose);
    return copy;
}

/// Runs `change`, then refits the Mass of the Shapes' Bodies and removes any left empty. A Mass that the
/// designer has typed is left alone.
template <class Change>
void keepingMass(Transaction& edit, const Ids& shapes, const Change& change) {
    const World& world = edit.world();
    std::map<Id, bool> followsShapes;
    for (const Id body : bodiesOf(world, shapes)) {
        followsShapes[body] = world.at(body).as<Body>().mass == fittingMass(world, body);
    }
    change();
    Ids emptied;
    for (const auto& [body, follows] : followsShapes) {
        if (world.children(body).empty()) {
            emptied.push_back(body);
        } else if (follows) {
            setMassFromShapes(edit, body);
        }
    }
    removeElements(edit, emptied);
}

using Redrawing = std::function<Points(PointSpan, bool closed)>;

/// Applies `change` separately to each stretch between two pinned vertices.
Points redrawnBetween(Points points, std::vector<bool> isPinned, bool closed, const Redrawing& change) {
    const auto first = std::ranges::find(isPinned, true) - isPinned.begin();
    if (!closed || first == std::ssize(points)) {
        return change(points, closed);
    }
    std::ranges::rotate(points, points.begin() + first);
    // NOLINTNEXTLINE(modernize-use-ranges): it takes a vector<bool> only from C++23.
    std::rotate(isPinned.begin(), isPinned.begin() + first, isPinned.end());
    points.push_back(points.front());
    isPinned.push_back(true);
    Points result;
    for (std::size_t start = 0, end = 1; end < points.size(); ++end) {
        if (isPinned[end]) {
            const Points stretch = change(PointSpan(points).subspan(start, end - start + 1), false);
            result.insert(result.end(), stretch.begin(), stretch.end() - 1);
            start = end;
        }
    }
    return result;
}

/// The contours of one Body's Shapes. Only Shapes of the same Body have seams between them.
struct Contours {
    Polygons all;
    BoxIndex boxes; ///< Keyed by index in `all`.
};

/// Flags the vertices of the contour `own` that lie on another contour, where a change would open a crack.
std::vector<bool> seamsOf(const Contours& contours, std::size_t own) {
    constexpr double touching = 0.05;
    constexpr std::size_t mostComparisons = 20'000'000;
    const Points& points = contours.all[own];
    const Rect box = boundsOf(points).grown(touching);
    std::vector<bool> isShared(points.size());
    for (const BoxIndex::Key near : contours.boxes.query(box)) {
        const Points& other = contours.all[static_cast<std::size_t>(near)];
        if (&other != &points && points.size() * other.size() <= mostComparisons) {
            for (std::size_t i = 0; i < points.size(); ++i) {
                isShared[i] = isShared[i] || nearestOnContour(other, true, points[i]).distance < touching;
            }
        }
    }
    return isShared;
}

/// Applies `change` to each Polygon and Chain of `roots`. A Shape that would become faulty stays as it is.
void redraw(Transaction& edit, const Ids& roots, const Redrawing& change) {
    const World& world = edit.world();
    Ids shapes = shapesAmong(world, roots);
    std::erase_if(shapes, [&](Id id) {
        return !world.at(id).as<Shape>().hasPoints() || world.at(id).as<Shape>().points.size() < 3;
    });
    if (shapes.empty()) {
        Transaction::refuse("Select Polygons or Chains first");
    }
    std::map<Id, Contours> contours;
    std::vector<std::size_t> places;
    for (const Id id : shapes) {
        Contours& own = contours[world.at(id).parent];
        places.push_back(own.all.size());
        own.all.push_back(contourOf(world.at(id)));
        own.boxes.set(static_cast<BoxIndex::Key>(places.back()), boundsOf(own.all.back()));
    }
    for (auto place = places.begin(); const Id id : shapes) {
        Element element = world.at(id);
        const std::vector<bool> seams = seamsOf(contours.at(element.parent), *place++);
        auto& shape = element.as<Shape>();
        const bool isLoop = shape.type == ShapeType::Chain && shape.points.front() == shape.points.back();
        shape.curve.clear();
        shape.points = tidy(isLoop ? change(PointSpan(shape.points).first(shape.points.size() - 1), true)
                                   : redrawnBetween(shape.points, seams, shape.hasArea(), change));
        if (isLoop && !shape.points.empty()) {
            shape.points.push_back(shape.points.front());
        }
        if (shape.points.size() <= limits::pointsInShape && !shapeFault(element)) {
            keepingMass(edit, {id}, [&] { edit.put(std::move(element)); });
        }
    }
}

} // namespace

Ids shapesAmong(const World& world, const Ids& roots) {
    Ids shapes;
    for (const Id id : roots) {
        if (world.at(id).is<Shape>()) {
            shapes.push_back(id);
        } else {
            std::ranges::transform(shapesOf(world, id), std::back_inserter(shapes), &Element::id);
        }
    }
    return shapes;
}

Points worldContourOf(const World& world, const Element& shape) {
    constexpr int circleSides = 32;
    return frameOf(world, shape.parent).map(contourOf(shape, circleSides));
}

Polygons solidPolygons(Polygons polygons) {
    constexpr double thinnest = 0.25;
    std::erase_if(polygons, [](const Points& points) {
        return points.size() < 3 || signedArea(points) < thinnest * length(boundsOf(points).size()) ||
               shapeFault({.data = Shape{.type = ShapeType::Polygon, .points = points}});
    });
    std::ranges::stable_sort(polygons, std::greater(),
                             [](const Points& points) { return signedArea(points); });
    return polygons;
}

Ids reshape(Transaction& edit, Id shape, Polygons polygons) {
    const World& world = edit.world();
    polygons = solidPolygons(std::move(polygons));
    const Transform toShape = frameOf(world, shape).inverse();
    Ids shapes;
    keepingMass(edit, {shape}, [&] {
        if (polygons.empty()) {
            removeElements(edit, {shape});
        }
        for (const Points& points : polygons) {
            shapes.push_back(shapes.empty() ? shape : copyOf(edit, shape));
            edit.modify(shapes.back(), [&](Element& element) {
                element.size = {};
                element.as<Shape>().type = ShapeType::Polygon;
                setPoints(element.as<Shape>(), tidy(toShape.map(points)));
            });
        }
    });
    return shapes;
}

Ids stripsOf(const World& world, Id shape) {
    Ids strips;
    for (const Element* sprite : world.children(shape)) {
        if (isClipped(*sprite, world.at(shape)) && sprite->as<Sprite>().edgeAngle > 0) {
            strips.push_back(sprite->id);
        }
    }
    return strips;
}

void inheritStrip(Transaction& edit, Id heir, const Ids& shapes) {
    for (const Id shape : shapes) {
        if (const Ids strips = stripsOf(edit.world(), shape);
            !strips.empty() && stripsOf(edit.world(), heir).empty()) {
            edit.add(edit.world().at(strips.front()), heir);
        }
    }
}

Ids combineShapes(Transaction& edit, const Ids& roots, Boolean how) {
    const World& world = edit.world();
    Ids shapes = shapesAmong(world, roots);
    std::erase_if(shapes, [&](Id id) { return !world.at(id).as<Shape>().hasArea(); });
    // A Piece is left out beside its whole, since it would go if that were used up.
    IdSet pieces;
    for (const Id body : bodiesOf(world, shapes)) {
        IdSet own{body};
        includePieces(world, own);
        own.erase(body);
        pieces.merge(own);
    }
    std::erase_if(shapes, [&](Id id) { return pieces.contains(world.at(id).parent); });
    if (shapes.size() < 2 || std::ranges::any_of(shapes, [&](Id id) {
            return spaceOf(world, id) != spaceOf(world, shapes.front());
        })) {
        Transaction::refuse("Select two or more Polygons or Circles of one Layer");
    }
    Polygons contours;
    std::ranges::transform(shapes, std::back_inserter(contours),
                           [&](Id id) { return worldContourOf(world, world.at(id)); });
    Ids made;
    if (how == Boolean::Difference) {
        for (std::size_t i = 0; i + 1 < shapes.size(); ++i) {
            const bool isTouched = contoursOverlap(contours[i], true, contours.back(), true);
            std::ranges::copy(
                isTouched ? reshape(edit, shapes[i], combined({contours[i]}, {contours.back()}, how)) : Ids(),
                std::back_inserter(made));
        }
        shapes.erase(shapes.begin(), shapes.end() - 1);
    } else {
        Polygons result{contours.front()};
        if (how == Boolean::Union) {
            result = combined(result, {contours.begin() + 1, contours.end()}, how);
        }
        for (std::size_t i = 1; i < contours.size() && how == Boolean::Intersection; ++i) {
            result = combined(result, {contours[i]}, how);
        }
        inheritStrip(edit, shapes.front(), shapes);
        made = reshape(edit, shapes.front(), std::move(result));
        shapes.erase(shapes.begin());
    }
    if (made.empty()) {
        Transaction::refuse(how == Boolean::Difference
                                ? "Not done: the front Shape must cover a part of the others, and not all"
                                : "Not done: these Shapes do not overlap");
    }
    keepingMass(edit, shapes, [&] { removeElements(edit, shapes); });
    return itemsHolding(world, made);
}

void simplifyShapes(Transaction& edit, const Ids& roots, double tolerance) {
    redraw(edit, roots, [&](PointSpan points, bool closed) { return simplified(points, closed, tolerance); });
}

void roundCorners(Transaction& edit, const Ids& roots, double radius) {
    redraw(edit, roots,
           [&](PointSpan points, bool closed) { return withRoundCorners(points, closed, radius); });
}

Ids itemsHolding(const World& world, const Ids& parts) {
    IdSet items;
    for (const Id id : parts) {
        items.insert(itemOf(world, id)->id);
    }
    return rootsOf(world, items);
}

} // namespace orb
