#pragma once

#include "editor/core/document/transaction.h"

/// Editing the Materials, Pairs and collision layers of the physics block.
namespace orb {

void addMaterial(Transaction& edit);

/// Returns the world's own Material called `name`. A built-in Material is first copied into the world.
Material& ownMaterial(Transaction& edit, const std::string& name);

/// Renames a Material, and updates the Shapes, Pairs and Fractures that use it.
void renameMaterial(Transaction& edit, std::size_t index, const std::string& name);

/// Removes a Material and its Pairs, and copies its friction and elasticity to its Shapes. If a built-in
/// Material has the same name, the Pairs and Shapes use that instead.
void removeMaterial(Transaction& edit, std::size_t index);

/// Adds a Pair for the first two Materials that have no Pair.
void addPair(Transaction& edit);

/// Names the first collision layer that has no name.
void addCollisionLayer(Transaction& edit);

} // namespace orb
