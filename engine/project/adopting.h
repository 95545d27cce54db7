#pragma once

#include "engine/project/assets.h"

namespace orb {

/// Returns the path by which a world should name an image or a sound. A file from outside a project is first
/// copied into its folder images or sounds, under a free name, so that the project can be moved and shared.
/// If that fails, or there is no project, the path leads to the file where it is.
std::string adoptFile(const Assets& assets, const fs::path& file);

} // namespace orb
