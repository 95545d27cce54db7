#pragma once

#include "engine/platform/files.h"
#include "engine/platform/process.h"

namespace orb {

/// Makes `program` the merge driver of the git clone that holds a project's folder.
Result<> setUpGit(const fs::path& folder, const fs::path& program = runningProgram());

} // namespace orb
