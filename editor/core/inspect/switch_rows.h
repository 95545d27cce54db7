#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Adds the checkboxes that stand for several properties at once: Fixed Rotation, Limits and Motor.
/// Each goes beside the rows that it sets, if those are there.
void addSwitchRows(std::vector<Row>& rows, const World& world, const std::shared_ptr<const Ids>& ids);

} // namespace orb
