#pragma once

#include "engine/project/assets.h"

namespace orb {

/// Readies `world`, whose paths are found through `from`, for use through `to`. If the two are different
/// projects, the images, sounds, scripts, tilesets and prefabs that it needs are copied over, with the files
/// that those name. No file is replaced: one with the same bytes is shared, and otherwise the copy gets a
/// number. The shaders, fonts, Classes and input actions that it names are added if they are missing. Other
/// paths are rebased.
Result<> bringFilesOf(World& world, const Assets& from, const Assets& to);

} // namespace orb
