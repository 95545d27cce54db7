#pragma once

#include "editor/core/document/transaction.h"

/// A Shape has no angle of its own, but a designer thinks of a rectangle or a Segment as having one.
namespace orb {

/// Returns the direction in degrees of a Segment or of a rectangle's first side, and 0 for an upright
/// rectangle. Unset for any other Shape.
std::optional<double> angleOfShape(const Element& shape);

/// The width and height of a rectangle, along its own sides.
std::optional<Vec2> sidesOf(const Element& shape);

// Both setters keep the Shape's middle in place.
void setShapeAngle(Transaction& edit, Id shape, double degrees);
void setSides(Transaction& edit, Id shape, Vec2 sides);

} // namespace orb
