#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Returns a row for each visible property that all of `ids` have. The Elements must be of one kind.
std::vector<Row> elementRows(const World& world, const Ids& ids);

} // namespace orb
