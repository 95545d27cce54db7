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

/// Moves it within the project at `root`, and updates all that names it. If any of that fails, all is put
/// back.
Result<AssetMove> moveAsset(const fs::path& root, const fs::path& from, const fs::path& to);

} // namespace orb
