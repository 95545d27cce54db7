#pragma once

#include "engine/platform/files.h"

namespace orb {

/// Has the folder's `.gitattributes` send worlds, shared Layers and prefabs to the merge driver.
/// Whatever else that file says stays.
Result<> addMergeRules(const fs::path& folder);

} // namespace orb
