#include "editor/core/operations/physics/shatter.h"

#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/decompose.h"
#include "engine/geometry/voronoi.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

/// A convex part of a Shape, in its Body's coordinates.
struct Part {
    const Element* shape;
    Points contour;
};

std::vector<Part> solidPartsOf(const World& world, Id body) {
    constexpr int circleSides = 32;
    constexpr std::size_t mostCorners = 2000;
    std::vector<Part> parts;
    std::size_t corners = 0;
    for (const Element* shape : shapesOf(world, body)) {
        if (!shape->as<Shape>().hasArea() || shape->as<Shape>().sensor || shapeFault(*shape)) {
            continue;
        }
        const Points contour = contourOf(*shape, circleSides);
        corners += contour.size();
        if (corners > mostCorners) {
            Transaction::refuse(fmt::format("Shatter takes a Body of up to {} points", mostCorners));
        }
        for (Points& piece :
             isConvex(contour) ? std::vector<Points>{contour} : convexPieces(contour, contour.size())) {
            parts.push_back({shape, std::move(piece)});
        }
    }
    if (parts.empty()) {
        Transaction::refuse("Shatter needs a Body with a solid Circle or Polygon");
    }
    return parts;
}

/// Returns `parts` clipped to `cell`, without tiny fragments.
std::vector<Part> partsIn(const Points& cell, const std::vector<Part>& parts) {
    std::vector<Part> inside;
    for (const Part& part : parts) {
        if (Points contour = welded(clipped(part.contour, cell), true, 0.01);
            contour.size() >= 3 && signedArea(contour) > 1) {
            inside.push_back({part.shape, std::move(contour)});
        }
    }
    return inside;
}

/// Gives a Shape of a Piece the pictures that lay over that part of the whole, cut to its contour.
void copyLook(Transaction& edit, const Element& whole, const Part& part, Id shape) {
    const World& world = edit.world();
    std::vector<Element> copies;
    forEachInTree(world, whole, [&](const Element& element) {
        const Element& parent = world.at(element.parent);
        if (!element.is<Sprite>() || !isShown(world, element) ||
            (isClipped(element, parent) && &parent != part.shape)) {
            return;
        }
        const Rect area = spriteRect(element, parent);
        const Transform onWhole = localFrame(whole).inverse() * frameOf(world, element.id);
        if (!(area.width() > 0 && area.height() > 0) ||
            !onWhole.bounds(area.corners()).intersects(boundsOf(part.contour))) {
            return;
        }
        const Transform frame = frameOf(world, shape).inverse() * frameOf(world, element.id);
        Sprite sprite = element.as<Sprite>();
        sprite.clip = true;
        sprite.text.clear();
        sprite.rotation = tidy(angleOf(frame.xAxis));
        sprite.scale =
            tidy(Vec2{length(frame.xAxis), std::copysign(length(frame.yAxis), frame.determinant())});
        sprite.pivot = Sprite().pivot;
        copies.push_back(
            {.position = tidy(frame(area.centre())), .size = tidy(area.size()), .data = std::move(sprite)});
    });
    for (Element& copy : copies) {
        edit.add(std::move(copy), shape);
    }
}

/// Adds a Piece made of `parts`. The Piece is locked, so that a click on the canvas finds the whole Body.
Id addPiece(Transaction& edit, const Element& whole, const std::vector<Part>& parts) {
    double area = 0;
    Vec2 sum;
    for (const Part& part : parts) {
        area += signedArea(part.contour);
        sum += centroid(part.contour) * signedArea(part.contour);
    }
    const Vec2 centre = sum / area;
    const auto& like = whole.as<Body>();
    const Body body{.angle = like.angle,
                    .damping = like.damping,
                    .angularDamping = like.angularDamping,
                    .gravityScale = like.gravityScale};
    const Id piece = edit.add(
        {.locked = true, .position = tidy(localFrame(whole)(centre)), .data = body, .group = whole.group},
        whole.parent);
    for (const Part& part : parts) {
        Shape shape = part.shape->as<Shape>();
        shape.type = ShapeType::Polygon;
        shape.oneWay = false;
        setPoints(shape, tidy(Transform::translation(-centre).map(part.contour)));
        copyLook(edit, whole, part, edit.add({.data = std::move(shape)}, piece));
    }
    setMassFromShapes(edit, piece);
    return piece;
}

} // namespace

void shatter(Transaction& edit, Id body, int count) {
    const World& world = edit.world();
    if (world.at(body).recipe != Id::None) {
        Transaction::refuse("That Body comes from a prefab. Shatter it there, or unpack it");
    }
    const std::string name = nameUniquely(edit, body, "Breakable");
    if (fractureOf(world, world.at(body)) == nullptr) {
        addFracture(edit, body);
    }
    const Ids old = withPieces(world, {body});
    removeElements(edit, {old.begin() + 1, old.end()});
    if (!world.contains(body)) {
        Transaction::refuse("This Body is a Piece of itself: mend its Fracture first");
    }

    const std::vector<Part> parts = solidPartsOf(world, body);
    std::vector<Points> contours;
    std::ranges::transform(parts, std::back_inserter(contours), &Part::contour);
    Ids pieces;
    std::vector<Piece> entries;
    for (const Points& cell :
         voronoiCells(contours, count, static_cast<unsigned>(toInt(edit.newId(Kind::Body))))) {
        if (const std::vector<Part> inside = partsIn(cell, parts); !inside.empty()) {
            pieces.push_back(addPiece(edit, world.at(body), inside));
            entries.push_back({nameUniquely(edit, pieces.back(), name + " piece 1")});
        }
    }
    if (pieces.size() < 2) {
        Transaction::refuse("This Body is too small to shatter");
    }
    reparent(edit, pieces, world.at(body).parent, body);
    std::ranges::find(edit.settings().physics.fractures, name, &Fracture::body)->pieces = std::move(entries);
}

void shatterAgain(Transaction& edit, Id body) {
    const World& world = edit.world();
    const Fracture* fracture = world.at(body).is<Body>() ? fractureOf(world, world.at(body)) : nullptr;
    const auto isAsCut = [&](const Piece& entry) {
        const Element* piece = world.soleBodyNamed(entry.body);
        if (piece == nullptr || !piece->is<Body>() || piece->id == body) {
            return false;
        }
        bool isPlain = piece->locked && piece->as<Body>().toughness == infinity &&
                       world.jointsOn(piece->id).empty() && fractureOf(world, *piece) == nullptr;
        forEachInTree(world, *piece, [&](const Element& part) {
            isPlain = isPlain && !hasLogic(part) && part.properties.empty();
        });
        return isPlain;
    };
    const auto isSolid = [](const Element* shape) {
        return shape->as<Shape>().hasArea() && !shape->as<Shape>().sensor && !shapeFault(*shape);
    };
    if (fracture != nullptr && world.at(body).recipe == Id::None && fracture->pieces.size() >= 2 &&
        std::ranges::all_of(fracture->pieces, isAsCut) &&
        std::ranges::any_of(shapesOf(world, body), isSolid)) {
        shatter(edit, body, static_cast<int>(fracture->pieces.size()));
    }
}

} // namespace orb
