#pragma once

#include "engine/check/report.h"
#include "engine/project/assets.h"

namespace orb {

/// Finds what is wrong with an Element's Events, without running them.
void checkEvents(const Report& report, const Element& element, const Assets& assets);

/// The syntax errors in the Lua files that a world uses.
Problems checkScriptFiles(const World& world, const Assets& assets);

} // namespace orb
