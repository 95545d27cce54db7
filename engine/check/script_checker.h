#pragma once

#include "engine/check/report.h"
#include "engine/project/scripts.h"

namespace orb {

/// Finds what is wrong with an Element's Events, without running them.
void checkEvents(const Report& report, const Element& element, const Assets& assets);

/// The syntax errors in the Lua files that a world uses.
Problems checkScriptFiles(const std::vector<Script>& scripts, const Assets& assets);

} // namespace orb
