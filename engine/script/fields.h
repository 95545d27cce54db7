#pragma once

#include "engine/script/api.h"
#include "engine/script/values.h"

/// What the files of bindings share.
namespace orb::script {

/// Sets a property of an Element that is not in the world yet, or is about to be put back.
void setField(lua_State* thread, Element& element, std::string_view name, int valueIndex);

/// Runs an XPath query, and pushes the result: a number, a boolean, text or a list.
int pushAnswer(lua_State* thread, const std::string& xpath, Id context);

std::vector<ApiCall> orbCalls();
std::vector<ApiCall> areaCalls();
std::vector<ApiCall> spawnCalls();
std::vector<ApiCall> elementCalls();
std::vector<ApiCall> gradualCalls();
std::vector<ApiCall> physicsCalls();
std::vector<ApiCall> tileCalls();
std::vector<ApiCall> gameCalls();
std::vector<ApiCall> effectCalls();

} // namespace orb::script
