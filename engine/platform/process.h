#pragma once

#include "engine/platform/files.h"

namespace orb {

fs::path runningProgram();

/// Where the built-in assets and samples are: `../share/orbsmith` from the running program.
inline fs::path builtInFolder() {
    return runningProgram().parent_path().parent_path() / "share" / "orbsmith";
}

/// The program or the shared library that this code is linked into. Blank if the system cannot tell.
fs::path runningModule();

/// After this, a closed pipe or a limit on a file's size fails the write, and does not end the process.
void surviveFailedWrites();

/// For a child process to call before it starts its program.
void endWithParentProcess();

bool isStandardErrorATerminal();

} // namespace orb
