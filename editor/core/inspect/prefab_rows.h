#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Returns sections for an Instance and its overrides, if all of `ids` belong to one Instance.
std::vector<Section> prefabSections(const World& world, const Ids& ids);
/// Gives `revert` and `apply` to each of an Element's rows that its Instance overrides.
void markOverrides(std::vector<Row>& rows, const World& world, Id element);

} // namespace orb
