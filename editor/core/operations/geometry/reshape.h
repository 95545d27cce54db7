#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/boolean.h"

/// Giving Shapes new contours. Points are in world coordinates.
namespace orb {

/// Returns the Shapes in `roots`, and the Shapes of the Bodies in `roots`.
Ids shapesAmong(const World& world, const Ids& roots);
Points worldContourOf(const World& world, const Element& shape);

/// Returns `polygons` without slivers or faulty polygons, largest first.
Polygons solidPolygons(Polygons polygons);
/// Gives `shape` the largest of `polygons` as its contour, and makes a copy of the Shape for each other
/// polygon. Removes the Shape if there are no polygons. Returns the resulting Shapes.
Ids reshape(Transaction& edit, Id shape, Polygons polygons);

/// Returns the strips of `shape`: the Sprites, such as grass, that run along its upward edges.
Ids stripsOf(const World& world, Id shape);
/// If `heir` has no strip, gives it a copy of the first strip found on `shapes`.
void inheritStrip(Transaction& edit, Id heir, const Ids& shapes);

/// Applies a Boolean operation to the Shapes of `roots`, which must be in document order. A Difference
/// subtracts the front Shape from the rest. A Union or an Intersection replaces the back Shape. Returns the
/// resulting items.
Ids combineShapes(Transaction& edit, const Ids& roots, Boolean how);

// Simplifying and rounding keep the vertices at which the Shapes meet.
void simplifyShapes(Transaction& edit, const Ids& roots, double tolerance);
void roundCorners(Transaction& edit, const Ids& roots, double radius);

/// Returns the items that `parts` belong to, without duplicates.
Ids itemsHolding(const World& world, const Ids& parts);

} // namespace orb
