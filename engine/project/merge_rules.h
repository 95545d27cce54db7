#pragma once

#include "engine/platform/files.h"

namespace orb {

/// Adds rules to the folder's `.gitattributes` that send worlds, shared Layers and prefabs to the merge
/// driver. The file's other lines stay.
Result<> addMergeRules(const fs::path& folder);

} // namespace orb
