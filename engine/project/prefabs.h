#pragma once

#include "engine/model/recipes/prefab.h"
#include "engine/model/values/file_kinds.h"
#include "engine/project/assets.h"

namespace orb {

/// Returns a source that reads each prefab once, on first use, and rebases its paths to `assets`.
PrefabSource prefabsIn(const Assets& assets);

/// The paths of a world's prefabs, nested prefabs included, whether or not the files exist.
std::set<std::string> prefabPathsOf(const World& world);

} // namespace orb
