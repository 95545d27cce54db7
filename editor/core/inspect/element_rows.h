#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// A row for each property that all of these Elements, which are of one kind, have and show.
std::vector<Row> elementRows(const World& world, const Ids& ids);

} // namespace orb
