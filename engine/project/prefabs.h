#pragma once

#include "engine/model/recipes/prefab.h"
#include "engine/project/assets.h"

namespace orb {

inline constexpr std::string_view prefabSuffix = ".prefab.xml";

/// Reads each prefab once, as its file is when it is first asked for. Its paths are made to suit `assets`.
PrefabSource prefabsIn(const Assets& assets);

/// The files of a world's prefabs, and of theirs, whether or not they exist.
std::set<std::string> prefabPathsOf(const World& world);

} // namespace orb
