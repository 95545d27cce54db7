#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// The custom properties that these Elements all have.
Section customSection(const World& world, const Ids& ids);

/// Those of one Area.
Section areaSection(const World& world, Cell cell);

} // namespace orb
