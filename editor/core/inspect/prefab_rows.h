#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// If the Elements are all of one Instance: its own rows, and a list of its overrides.
std::vector<Section> prefabSections(const World& world, const Ids& ids);
/// Gives `revert` and `apply` to each of an Element's rows that its Instance overrides.
void markOverrides(std::vector<Row>& rows, const World& world, Id element);

} // namespace orb
