#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/rect.h"

/// Adding Bodies, Shapes and Sprites with values that play well.
namespace orb {

/// The tool bar's options for new Shapes.
struct ShapeStyle {
    bool isDynamic = false;
    bool withSprite = true;
    std::string material; ///< Blank: Ground on the StaticBody, and Wood on a Body.
};

// Shape constructors. Points are in world coordinates, and the Shape is on no Body yet.
Element circleAt(Vec2 centre, double radius);
Element segmentBetween(Vec2 start, Vec2 end);
Element polygonThrough(const Points& points);
Element chainThrough(const Points& points);
/// A Polygon if the Spline is closed, and otherwise a Chain.
Element shapeAlong(const Spline& spline);

/// Returns the active Layer's WorldSpace. Refuses if there is no Layer, or the Layer is locked or hidden.
Id drawableSpace(const Transaction& edit);

Id addBody(Transaction& edit, Vec2 position);

/// Puts a Shape on `body`, and returns the Shape. If `body` is `Id::None`, the Shape joins the StaticBody or
/// gets a new Body, as `style` says.
Id addShape(Transaction& edit, Element shape, Id body, const ShapeStyle& style);

/// Adds a Sprite that covers `box`, in world coordinates. With no `parent`, the Sprite joins the StaticBody.
Id addSprite(Transaction& edit, const Rect& box, Id parent, const std::string& texture = {});

} // namespace orb
