#pragma once

#include "engine/platform/files.h"

#include <chrono>
#include <vector>

namespace orb {

/// Runs the program that the first word names in `folder`, and gives its output and its errors as one text. A
/// failure has that text too, or else says that the program is missing, crashed or took too long. The program
/// is one on the PATH, or on Windows one among the built-in `tools`.
Result<std::string> runProgram(const std::vector<std::string>& words, const fs::path& folder,
                               std::chrono::seconds patience);

/// Ends a child that was started after `tieToThisProcess`, and what that has started.
void stopProcessTree(std::int64_t child);

#ifdef _WIN32
void holdInJob(std::int64_t child);

/// Call it on a QProcess before it starts. It then ends when this process does, even in a crash.
template <class Process>
void tieToThisProcess(Process& process) {
    Process::connect(&process, &Process::started, [&process] { holdInJob(process.processId()); });
}
#else
void leadGroupAndEndWithParent();

/// Call it on a QProcess before it starts. It then ends when this process does, even in a crash.
template <class Process>
void tieToThisProcess(Process& process) {
    process.setChildProcessModifier(leadGroupAndEndWithParent);
}
#endif

} // namespace orb
