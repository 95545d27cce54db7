#pragma once

#include "engine/project/assets.h"
#include "engine/project/lua_text.h"

/// Finding a project's Lua files. None is ever taken from outside its folder, but for the built-in
/// Behaviours.
namespace orb {

Result<Asset> findScript(const Assets& assets, const std::string& path);

/// Where `require` looks, in order. For "a.b", that is a/b.lua and scripts/a/b.lua.
std::vector<std::string> placesOfModule(std::string_view name);
Result<std::string> pathOfModule(const Assets& assets, std::string_view name);

/// Some Lua that a world uses: a file, or the text of an Event.
struct Script {
    std::string path; ///< Blank for an Event's text.
    std::vector<Literal> literals;
    Id element = Id::None; ///< The Element that has the Event.
    std::size_t event = 0; ///< The Event's index in that Element.
};

/// Returns the world's Events, the files of those and of its Behaviours, and the files that those scripts
/// require by a literal name. Each file comes once, and missing files are left out.
std::vector<Script> scriptsOf(const World& world, const Assets& assets);
/// The paths of the Lua files that `scriptsOf` finds.
std::set<std::string> scriptPathsOf(const World& world, const Assets& assets);

} // namespace orb
