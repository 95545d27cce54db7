#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Returns a section with the custom properties that all of `ids` have.
Section customSection(const World& world, const Ids& ids);

/// Returns a section with the custom properties of the Area at `cell`.
Section areaSection(const World& world, Cell cell);

} // namespace orb
