#pragma once

#include "engine/platform/files.h"

#include <thread>
#include <vector>

namespace orb {

fs::path runningProgram();

/// Where the built-in assets and samples are: `share/orbsmith`, beside the running program on Windows, and
/// else beside its folder.
fs::path builtInFolder();

/// The words of the command line as UTF-8, from what `main` was given.
std::vector<std::string> commandLineOf(int count, char** words);

/// The program or the shared library that this code is linked into. Blank if the system cannot tell.
fs::path runningModule();

/// After this, a closed pipe or a limit on a file's size fails the write, and does not end the process.
void surviveFailedWrites();

void lowerPriorityOf(std::thread& thread);

bool isStandardErrorATerminal();

/// Whether it leads to a terminal, a pipe or a file. After a double-click it does not.
bool isStandardErrorRead();

/// Lets a program with a window print UTF-8 to the terminal that it was started from, if any.
void attachToTerminal();

/// Undoes that, so that the program outlives the terminal's window.
void detachFromTerminal();

} // namespace orb
