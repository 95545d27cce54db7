#pragma once

#include "engine/timeline/timeline.h"

namespace orb {

/// A script for `orbsmith simulate --script` that gives the run's input up to the position, and checks that
/// it comes out as it did. It refuses a run that only the editor could repeat. `world` is for its heading.
Result<std::string> testScriptOf(Timeline& timeline, const std::string& world, const std::string& script);

/// `text` in quotes, as Lua reads it back.
std::string luaString(std::string_view text);

} // namespace orb
