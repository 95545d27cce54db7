#pragma once

#include "editor/core/document/transaction.h"

/// A Shape has no angle of its own, but a designer thinks of a rectangle or a Segment as having one.
namespace orb {

/// The direction of a Segment, or of a rectangle's first side; 0 for a rectangle that is upright.
std::optional<double> angleOfShape(const Element& shape);

/// The width and height of a rectangle, along its own sides.
std::optional<Vec2> sidesOf(const Element& shape);

// These keep the Shape's middle where it is.
void setShapeAngle(Transaction& edit, Id shape, double degrees);
void setSides(Transaction& edit, Id shape, Vec2 sides);

} // namespace orb
