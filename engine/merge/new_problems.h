#pragma once

#include "engine/merge/records.h"
#include "engine/model/world/problem.h"

namespace orb::merge {

/// A side's problems, and the new IDs that its Elements have in the merge.
struct SideProblems {
    Problems problems;
    const Renumbering& ids;
};

/// The problems of a merged world that neither side had.
Problems newProblemsAmong(Problems merged, const SideProblems& ours, const SideProblems& theirs);

} // namespace orb::merge
