#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Returns the sections shown while nothing is selected: the Layer, the World and the physics block.
std::vector<Section> worldSections(const World& world, Id space);

} // namespace orb
