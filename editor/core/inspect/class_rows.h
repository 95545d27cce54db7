#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// The Class of the Elements, and if they share one, a row for each of its properties.
/// None while there is no Class to choose.
std::optional<Section> classSection(const World& world, const Ids& ids);

} // namespace orb
