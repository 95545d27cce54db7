#pragma once

#include "editor/core/document/transaction.h"

/// Editing the corners of Polygons and Chains and the ends of Segments. Points are in world coordinates.
namespace orb {

/// A Chain that ends on its first point has that vertex once. A Circle has none.
Points verticesOf(const World& world, const Element& shape);

/// Under Constrain Polygons, a convex Polygon's vertex goes as near the point as it may.
void moveVertex(Transaction& edit, Id shape, std::size_t index, Vec2 point);

/// Splits the edge that is nearest the point; a Segment becomes a Chain. Returns the new vertex.
std::size_t insertVertex(Transaction& edit, Id shape, Vec2 point);

void removeVertex(Transaction& edit, Id shape, std::size_t index);

/// Without those that the world no longer has.
std::map<Id, std::set<std::size_t>> verticesByShape(const World& world, const std::set<VertexId>& vertices);
/// All at once, so that no Shape is faulty on the way.
void moveVertices(Transaction& edit, const std::set<VertexId>& vertices, Vec2 offset);
/// A Shape that loses all of its vertices goes.
void removeVertices(Transaction& edit, const std::set<VertexId>& vertices);

} // namespace orb
