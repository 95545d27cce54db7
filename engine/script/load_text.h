#pragma once

#include <lauxlib.h>

#include <string>
#include <string_view>

namespace orb::script {

/// Compiles source text, and pushes the function, or else an error that starts with `name:line:`.
bool loadText(lua_State* thread, std::string_view code, const std::string& name);

} // namespace orb::script
