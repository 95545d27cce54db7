#pragma once

#include "engine/project/files.h"

namespace orb {

/// Makes `program` the merge driver of the git clone that holds a project's folder.
Result<> setUpGit(const fs::path& folder, const fs::path& program = runningProgram());

} // namespace orb
