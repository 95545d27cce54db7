#pragma once

#include "editor/core/operations/prefabs/prefabs.h"

/// The operations that write a prefab's file. An undo leaves the file as it is.
namespace orb {

/// Writes their items to a file, and puts an Instance of it in their place, under the IDs that they have.
/// Returns its items.
Ids makePrefab(Transaction& edit, const Ids& roots, const fs::path& file);
/// Writes these into the prefab, so that every Instance has them.
void applyOverrides(Transaction& edit, Id instance, const std::vector<Override>& overrides);

/// The file in which to edit a prefab. A built-in one is first copied into the project, where it takes its
/// place.
Result<fs::path> ownFileOf(const Assets& assets, const std::string& path);

} // namespace orb
