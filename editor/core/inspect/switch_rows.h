#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Adds the checkboxes that stand for several properties at once: Fixed Rotation, Limits and Motor. A
/// checkbox is added only if `rows` has the properties that it sets, and goes beside them.
void addSwitchRows(std::vector<Row>& rows, const World& world, const std::shared_ptr<const Ids>& ids);

} // namespace orb
