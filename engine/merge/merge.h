#pragma once

#include "engine/model/problem.h"

#include <tl/expected.hpp>

namespace orb {

struct MergeInput {
    std::string name; ///< For messages.
    std::string bytes;
};

struct Merged {
    std::string bytes; ///< Canonical, and it always opens.
    std::vector<std::string> conflicts;
};

/// Merges three worlds, shared Layers or prefabs by Element and property. An empty `base` has nothing in it.
/// It fails only if a file does not open, or they are of different kinds.
tl::expected<Merged, Problems> mergeFiles(const MergeInput& base, const MergeInput& ours,
                                          const MergeInput& theirs);

} // namespace orb
