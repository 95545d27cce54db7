#pragma once

#include "engine/project/assets.h"

namespace orb {

/// What came of renaming or moving a file or folder of a project.
struct AssetMove {
    fs::path from;
    fs::path to;
    PathMap map;                     ///< For the paths of worlds that are open.
    std::vector<fs::path> rewritten; ///< At their new places.

    /// Where a file of the project is now.
    fs::path placeOf(const fs::path& file) const;
};

/// Moves it within the project at `root`, and updates each world, shared Layer and registry that
/// names it, and the project's start world. If any of that fails, all is put back.
Result<AssetMove> moveAsset(const fs::path& root, const fs::path& from, const fs::path& to);

} // namespace orb
