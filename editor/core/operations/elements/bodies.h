#pragma once

#include "editor/core/document/transaction.h"

/// Making, unmaking and balancing Bodies.
namespace orb {

/// Returns area times Density, to three significant figures, or the default Mass if that is zero.
double fittingMass(const World& world, Id body);

void setMassFromShapes(Transaction& edit, Id body);

/// Moves the Body's gear (its origin) to the centroid of its Shapes, which stay where they are.
void centreGear(Transaction& edit, Id body);

/// Puts the Shapes and Sprites of `roots` on one new Body at their centroid, and returns the Body. Bodies
/// among `roots` are merged into the new Body, which takes over their Joints. Ground turns to Wood, unless
/// `keepsGround` is set for a Body that will never fall.
Id makeBody(Transaction& edit, const Ids& roots, bool keepsGround = false);

/// Hands the parts and Joints of Bodies to the StaticBody. Returns the parts.
Ids makeStatic(Transaction& edit, const Ids& roots);

/// Returns the Bodies that `ids` are or belong to, without duplicates.
Ids bodiesOf(const World& world, const Ids& ids);

} // namespace orb
