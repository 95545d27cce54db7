#pragma once

#include "editor/ui/shell/shell.h"
#include "engine/platform/files.h"

namespace orb {

/// Sets a sheet up as a new tileset. Once that is saved, the Tiles tool paints with it.
void setUpTileset(const Shell& shell, const fs::path& sheet);

/// Edits the tileset that the current world finds at `path`. A built-in one is saved as a copy.
void editTileset(const Shell& shell, const std::string& path);

/// Returns a file for a new tileset that replaces nothing: in the world's own folder, or else beside its
/// sheet.
fs::path freeTilesetFile(const OpenWorld& world, const fs::path& sheet);

} // namespace orb
