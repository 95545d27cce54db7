#pragma once

#include "engine/model/world/world.h"

/// Fills in what a world leaves to be worked out, for a loader that is to need no logic.
namespace orb {

/// With the Materials that Shapes can name, and with the Capabilities applied.
PhysicsBlock spelledOut(const PhysicsBlock& physics);

/// With its Length or its Anchor, if both its Bodies exist.
Constraint spelledOut(const World& world, Constraint constraint);

/// Every value that the simulation or the renderer would derive.
Element spelledOut(const World& world, Element element);

} // namespace orb
