#pragma once

#include "editor/core/document/transaction.h"

/// Making, unmaking and balancing Bodies.
namespace orb {

/// Area times Density, to three figures. The default Mass for a Body that would weigh nothing.
double fittingMass(const World& world, Id body);

void setMassFromShapes(Transaction& edit, Id body);

/// Moves the gear to the centroid of the Shapes, which stay where they are.
void centreGear(Transaction& edit, Id body);

/// Puts the Shapes and Sprites on one new Body at their centroid. Bodies among them are merged
/// into it, and hand it their Joints.
Id makeBody(Transaction& edit, const Ids& roots);

/// Hands the parts and Joints of Bodies to the StaticBody. Returns the parts.
Ids makeStatic(Transaction& edit, const Ids& roots);

/// The Bodies that these are or are parts of, each once.
Ids bodiesOf(const World& world, const Ids& ids);

} // namespace orb
