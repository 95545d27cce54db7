#pragma once

#include "engine/model/world/world.h"
#include "engine/pack/flat_document.h"

/// Cuts Shapes into what any version of Box2D takes as it is.
namespace orb {

/// The FixtureDefs of each of the Shapes, which are all on `body`. With `withOutlines`, each also has the
/// contour that floats.
std::map<Id, std::vector<DerivedNode>> fixtureDefsOf(const World& world, const Element& body,
                                                     std::vector<const Element*> shapes, bool withOutlines);

/// The convex pieces of a polygon. A piece that is too thin for Box2D becomes a rod, and a speck is left out.
std::vector<Points> safeConvexPieces(const Points& polygon, double pixelsPerMetre);

} // namespace orb
