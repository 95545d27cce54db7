#pragma once

#include "app/command.h"

/// What the subcommands share: reading worlds, and talking to the terminal.
namespace orb {

class Runtime;

/// A world named on the command line, and all that is wrong with it.
struct NamedWorld : Reading {
    std::string name; ///< As it is shown in messages.
    Assets assets;
};

/// `-` stands for standard input.
NamedWorld readNamed(const std::string& name);

/// Also checks it, and takes a project's folder for its start world.
NamedWorld readAndCheck(const std::string& name);

void printProblems(const NamedWorld& named);

/// Prints the reason as an error in `subject`.
ExitStatus fail(std::string_view subject, std::string_view reason);

/// To a file, atomically, or to standard output if `output` is blank or `-`.
ExitStatus deliver(const std::string& output, std::string_view bytes);

/// Prints what scripts have said, and says whether that was free of errors.
bool printMessages(Runtime& runtime);

/// Steps a run at full speed until that time, its end or a script's error, and says whether there
/// was no error. It shows progress on a terminal once that takes a while.
bool playFor(Runtime& runtime, double seconds);

} // namespace orb
