#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// One Layer, a sky, and the viewport's corner at the origin.
World newWorld();

/// In front of the active Layer, and with its view. Returns the WorldSpace.
Id addLayer(Transaction& edit);

/// Puts it in front of the active Layer. Its Elements are the caller's to add.
void insertLayer(Transaction& edit, Layer layer);

void removeLayer(Transaction& edit, Id space);

/// `index` counts from the back, and is where the Layer ends up.
void moveLayer(Transaction& edit, Id space, std::size_t index);

} // namespace orb
