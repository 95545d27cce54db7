#pragma once

#include "editor/core/document/transaction.h"

/// Editing the vertices of Polygons and Chains and the ends of Segments. Points are in world coordinates.
namespace orb {

/// Returns a Shape's vertices, which for a curve are its knots. A closed Chain lists its first point once,
/// and a Circle has no vertices.
Points verticesOf(const World& world, const Element& shape);

/// Under Constrain Polygons, the vertex of a convex Polygon stops at the nearest place that keeps it convex.
void moveVertex(Transaction& edit, Id shape, std::size_t index, Vec2 point);

/// Splits the edge that is nearest the point; a Segment becomes a Chain. Returns the new vertex.
std::size_t insertVertex(Transaction& edit, Id shape, Vec2 point);

void removeVertex(Transaction& edit, Id shape, std::size_t index);

/// Makes vertices smooth, or corners. Either way they lose the tangents that were set by hand.
void setSmooth(Transaction& edit, Id shape, const std::set<std::size_t>& indices, bool isSmooth);

/// Calls `setSmooth` for the selected vertices. If there are none, for all those of the Shapes of `roots`.
void setSelectionSmooth(Transaction& edit, const Ids& roots, bool isSmooth);

/// The ends of the handles of a vertex: the one before it, and the one after. One that is of no use is unset.
std::array<std::optional<Vec2>, 2> tangentEndsOf(const World& world, const Element& shape, std::size_t index);

/// Moves the end of a handle. The other handle of a smooth vertex stays in line, unless `breaks` makes a
/// corner.
void moveTangent(Transaction& edit, Id shape, std::size_t index, bool isAfter, Vec2 point, bool breaks);

/// Groups `vertices` by Shape, leaving out any that no longer exist.
std::map<Id, std::set<std::size_t>> verticesByShape(const World& world, const std::set<VertexId>& vertices);
/// Moves all of `vertices` at once, so that no Shape is faulty in between.
void moveVertices(Transaction& edit, const std::set<VertexId>& vertices, Vec2 offset);
/// A Shape that loses all of its vertices is removed.
void removeVertices(Transaction& edit, const std::set<VertexId>& vertices);

} // namespace orb
