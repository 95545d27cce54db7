#pragma once

#include "engine/model/world/problem.h"
#include "engine/project/assets.h"

#include <tl/expected.hpp>

namespace orb {

struct MergeInput {
    std::string name; ///< Names the file in messages.
    std::string bytes;
};

struct Merged {
    std::string bytes;
    std::vector<std::string> conflicts;
    std::vector<std::string> notes; ///< What the merge settled by itself that the user may want to know.
};

/// Merges three worlds, shared Layers or prefabs by Element and property. `base` may be empty. The result is
/// canonical and opens. Each problem that neither side had is a conflict; `assets` is used to check for
/// problems. Fails if a file does not open, the files are of different kinds, or no result would open.
tl::expected<Merged, Problems> mergeFiles(const MergeInput& base, const MergeInput& ours,
                                          const MergeInput& theirs, const Assets& assets = {});

/// For files that `mergeFiles` fails on: merges them by line as git would, with its marks round each
/// conflict. The result always has a conflict, since nothing has vouched for it.
Merged mergeAsText(const MergeInput& base, const MergeInput& ours, const MergeInput& theirs);

} // namespace orb
