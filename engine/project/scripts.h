#pragma once

#include "engine/project/assets.h"

/// Finding a project's Lua files. None is ever taken from outside its folder.
namespace orb {

Result<Asset> findScript(const Assets& assets, const std::string& path);

/// `require "a.b"` takes a/b.lua, or else scripts/a/b.lua.
Result<std::string> pathOfModule(const Assets& assets, std::string_view name);

/// The paths of the files that a world's Events name, and of those that any of it requires by a
/// literal name. Missing ones are left out.
std::set<std::string> scriptPathsOf(const World& world, const Assets& assets);
/// The prefabs that any of that spawns by a literal path.
std::set<std::string> spawnedPathsOf(const World& world, const Assets& assets);
/// The same as `scriptPathsOf`, for one file.
std::set<std::string> scriptPathsOf(const std::string& path, const Assets& assets);

} // namespace orb
