#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// A row for each property that all of these Elements, which are of one kind, have and show.
std::vector<Row> elementRows(const World& world, const Ids& ids);

/// A row for each custom property that all of them have, and the actions that add one.
Section customSection(const World& world, const Ids& ids);

} // namespace orb
