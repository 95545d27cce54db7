#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Returns a section with the Elements' Class and, if they share one, a row for each of its properties. Unset
/// if there is no Class to choose.
std::optional<Section> classSection(const World& world, const Ids& ids);

} // namespace orb
