#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Returns sections for an Instance and its overrides, if all of `ids` belong to one Instance.
std::vector<Section> prefabSections(const World& world, const Ids& ids);
/// Gives `revert` and `apply` to each of an Element's rows that its Instance overrides. `attachment` is the
/// key of the attachment that the rows are of, if any.
void markOverrides(std::vector<Row>& rows, const World& world, Id element,
                   const std::string& attachment = {});

} // namespace orb
