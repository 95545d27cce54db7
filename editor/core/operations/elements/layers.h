#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Returns an empty world with one Layer, a sky-blue background, and the viewport's corner at the origin.
World newWorld();

/// Returns a world with the gravity, the resolution, the background, the music and the shared Layers of
/// `model`, and one empty Layer in place of the one that `model` is played on.
World blankWorldLike(const World& model);

/// Adds a Layer in front of the active Layer, with the same viewport centre. Returns the new WorldSpace.
Id addLayer(Transaction& edit);

/// Inserts `layer` in front of the active Layer. The caller must add the Layer's Elements.
void insertLayer(Transaction& edit, Layer layer);

void removeLayer(Transaction& edit, Id space);

/// `index` counts from the back, and is where the Layer ends up.
void moveLayer(Transaction& edit, Id space, std::size_t index);

} // namespace orb
