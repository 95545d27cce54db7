#pragma once

#include "engine/project/project_rewrite.h"

namespace orb {

/// What came of renaming or moving a file or folder of a project.
struct AssetMove : ProjectRewrite {
    fs::path from; ///< Blank if no file has moved.
    fs::path to;

    /// Where a file of the project is now.
    fs::path placeOf(const fs::path& file) const;
};

/// Moves a file or folder within the project at `root`, and updates every reference to it. On failure, all
/// changes are undone.
Result<AssetMove> moveAsset(const fs::path& root, const fs::path& from, const fs::path& to);

} // namespace orb
