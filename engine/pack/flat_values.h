#pragma once

#include "engine/model/world/world.h"

/// Fills in the values that a world leaves implicit, so that a loader of flat XML needs no logic.
namespace orb {

/// Returns the block with every Material that Shapes can name, and with the Capabilities applied.
PhysicsBlock spelledOut(const PhysicsBlock& physics);

/// Returns the Constraint with its Length or Anchor filled in, if both its Bodies exist.
Constraint spelledOut(const World& world, Constraint constraint);

/// Returns the Element with every value that the simulation or the renderer would derive.
Element spelledOut(const World& world, Element element);

} // namespace orb
