#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/rect.h"

/// Adding Bodies, Shapes and Sprites with values that play well.
namespace orb {

/// What the tool bar says of new Shapes.
struct ShapeStyle {
    bool isDynamic = false;
    bool withSprite = true;
    std::string material; ///< Blank: Ground on the StaticBody, and Wood on a Body.
};

// These are in world coordinates, and on no Body yet.
Element circleAt(Vec2 centre, double radius);
Element segmentBetween(Vec2 start, Vec2 end);
Element polygonThrough(const Points& points);
Element chainThrough(const Points& points);

/// The active Layer's WorldSpace. Refuses if there is none, or it is locked or hidden.
Id drawableSpace(const Transaction& edit);

Id addBody(Transaction& edit, Vec2 position);

/// Puts a Shape on `body`. With none, it joins the StaticBody or gets a Body, as `style` says.
/// Returns the Shape.
Id addShape(Transaction& edit, Element shape, Id body, const ShapeStyle& style);

/// Puts a Sprite over a box of the world. With no `parent`, it joins the StaticBody.
Id addSprite(Transaction& edit, const Rect& box, Id parent, const std::string& texture = {});

} // namespace orb
