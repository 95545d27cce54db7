#pragma once

#include "engine/check/report.h"
#include "engine/project/scripts.h"

namespace orb {

/// Finds the paths and Names that a world's scripts spell out, and that lead nowhere. `reportOn` gives the
/// report for an Element.
void checkLiterals(Problems& problems, const World& world, const Assets& assets,
                   const std::vector<Script>& scripts, const std::function<Report(const Element&)>& reportOn);

} // namespace orb
