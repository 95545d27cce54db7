#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace orb::importing {

/// Takes comments too. Broken JSON aborts the import. `name` names any file but the one that is imported.
nlohmann::json parseJson(const std::string& bytes, const std::string& name = {});

/// The member `key` of an object. It is null, which reads as an empty list, if there is none.
const nlohmann::json& memberOf(const nlohmann::json& object, const char* key);

/// What the error says, without the library's own code for it.
std::string reasonOf(const nlohmann::json::exception& error);

} // namespace orb::importing
