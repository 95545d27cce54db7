#pragma once

#include "engine/model/world/problem.h"
#include "engine/project/assets.h"

#include <tl/expected.hpp>

namespace orb {

struct MergeInput {
    std::string name; ///< For messages.
    std::string bytes;
};

struct Merged {
    std::string bytes;
    std::vector<std::string> conflicts;
    std::vector<std::string> notes; ///< What it has settled by itself, and the user may want to know.
};

/// Merges three worlds, shared Layers or prefabs by Element and property. An empty `base` has nothing in it.
/// The result is canonical and opens, and each problem of it that neither side had is a conflict. `assets`
/// are for finding those. It fails if a file does not open, they are of different kinds, or no result would
/// open.
tl::expected<Merged, Problems> mergeFiles(const MergeInput& base, const MergeInput& ours,
                                          const MergeInput& theirs, const Assets& assets = {});

/// For files that `mergeFiles` fails on: merges them by line as git would, with its marks round each
/// conflict. The result always has a conflict, since nothing has vouched for it.
Merged mergeAsText(const MergeInput& base, const MergeInput& ours, const MergeInput& theirs);

} // namespace orb
