#pragma once

#include "editor/core/document/transaction.h"

/// Editing the corners of Polygons and Chains and the ends of Segments. Points are in world coordinates.
namespace orb {

/// Returns a Shape's vertices. A closed Chain lists its first point once, and a Circle has no vertices.
Points verticesOf(const World& world, const Element& shape);

/// Under Constrain Polygons, the vertex of a convex Polygon stops at the nearest place that keeps it convex.
void moveVertex(Transaction& edit, Id shape, std::size_t index, Vec2 point);

/// Splits the edge that is nearest the point; a Segment becomes a Chain. Returns the new vertex.
std::size_t insertVertex(Transaction& edit, Id shape, Vec2 point);

void removeVertex(Transaction& edit, Id shape, std::size_t index);

/// Groups `vertices` by Shape, leaving out any that no longer exist.
std::map<Id, std::set<std::size_t>> verticesByShape(const World& world, const std::set<VertexId>& vertices);
/// Moves all of `vertices` at once, so that no Shape is faulty in between.
void moveVertices(Transaction& edit, const std::set<VertexId>& vertices, Vec2 offset);
/// A Shape that loses all of its vertices is removed.
void removeVertices(Transaction& edit, const std::set<VertexId>& vertices);

} // namespace orb
