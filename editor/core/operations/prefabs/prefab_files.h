#pragma once

#include "editor/core/operations/prefabs/prefabs.h"

/// The operations that write a prefab's file. An undo leaves the file as it is.
namespace orb {

/// Writes the items of `roots` to `file`, and turns them into an Instance of that prefab. The Elements keep
/// their IDs. Returns the Instance's items.
Ids makePrefab(Transaction& edit, const Ids& roots, const fs::path& file);
/// Writes `overrides` into the prefab's file, so that every Instance has them.
void applyOverrides(Transaction& edit, Id instance, const std::vector<Override>& overrides);

/// Returns the file in which to edit a prefab. A built-in prefab is first copied into the project, where the
/// copy overrides it.
Result<fs::path> ownFileOf(const Assets& assets, const std::string& path);

} // namespace orb
