#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/boolean.h"

/// Giving Shapes new contours. Points are in world coordinates.
namespace orb {

/// The Shapes among them, and those of the Bodies among them.
Ids shapesAmong(const World& world, const Ids& roots);
Points worldContourOf(const World& world, const Element& shape);

/// Without slivers, and the largest first.
Polygons solidPolygons(Polygons polygons);
/// The Shape becomes the largest of the polygons, and a copy of it each other one. With none, it is removed.
/// Returns those Shapes.
Ids reshape(Transaction& edit, Id shape, Polygons polygons);

/// The Sprites that run along its upward edges.
Ids stripsOf(const World& world, Id shape);
/// Before Shapes are joined: one that has no such Sprite gets a copy of the first that the others have.
void inheritStrip(Transaction& edit, Id heir, const Ids& shapes);

/// `roots` is in document order. A Difference takes the front Shape from the others. The others make the back
/// one. Returns the resulting items.
Ids combineShapes(Transaction& edit, const Ids& roots, Boolean how);

// These two leave alone the vertices at which the Shapes meet.
void simplifyShapes(Transaction& edit, const Ids& roots, double tolerance);
void roundCorners(Transaction& edit, const Ids& roots, double radius);

/// Their items, each once.
Ids itemsHolding(const World& world, const Ids& parts);

} // namespace orb
