#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// What shows while nothing is selected: a Layer, the World, and its physics block.
std::vector<Section> worldSections(const World& world, Id space);

} // namespace orb
