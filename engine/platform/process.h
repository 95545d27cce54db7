#pragma once

#include "engine/platform/files.h"

#include <chrono>
#include <thread>
#include <vector>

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

/// For a child process to call before it starts its program, so that `stopProcessGroup` reaches its children
/// too.
void leadNewProcessGroup();
void stopProcessGroup(std::int64_t leader);

void lowerPriorityOf(std::thread& thread);

bool isStandardErrorATerminal();

/// Whether it leads to a terminal, a pipe or a file. After a double-click it does not.
bool isStandardErrorRead();

/// Lets a program with a window print UTF-8 to the terminal that it was started from, if any.
void attachToTerminal();

/// Runs the program on the PATH that the first word names, and gives its output and its errors as one text.
/// A failure has that text too, or else says that the program is missing, crashed or took too long.
Result<std::string> runProgram(const std::vector<std::string>& words, std::chrono::seconds patience);

} // namespace orb
