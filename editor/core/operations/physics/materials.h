#pragma once

#include "editor/core/document/transaction.h"

/// The Materials of the physics block, and what names them.
namespace orb {

void addMaterial(Transaction& edit);

/// The world's own Material of that name. For a built-in one, that is a copy, made if need be.
Material& ownMaterial(Transaction& edit, const std::string& name);

/// Shapes, Pairs and Fractures follow.
void renameMaterial(Transaction& edit, std::size_t index, const std::string& name);

/// Unless a built-in one takes its place, its Pairs go, and its Shapes keep its numbers as their own.
void removeMaterial(Transaction& edit, std::size_t index);

/// The first two Materials that have none.
void addPair(Transaction& edit);

/// Names the first collision layer that has no name.
void addCollisionLayer(Transaction& edit);

} // namespace orb
