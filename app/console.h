#pragma once

#include "app/command.h"

#include <chrono>

/// What the subcommands share: reading worlds, and talking to the terminal.
namespace orb {

class Runtime;

/// A world named on the command line, and all that is wrong with it.
struct NamedWorld : Reading {
    std::string name; ///< As it is shown in messages.
    Assets assets;
};

/// Whether the Areas of a Game version are read at once, or left for a run to read.
enum class Areas { Read, Left };

/// `-` stands for standard input.
NamedWorld readNamed(const std::string& name, Areas areas = Areas::Read);

/// Also checks it, and takes a project's folder for its start world.
NamedWorld readAndCheck(const std::string& name, Areas areas = Areas::Read);

/// A line on the terminal, which shows once a job has taken a while.
class ProgressLine {
public:
    /// `done` runs from 0 to 1.
    void show(std::string_view doing, double done);
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point next_ = Clock::now() + std::chrono::seconds(1);
    bool isShown_ = false;
};

void printProblems(const NamedWorld& named);

/// Prints the reason as an error in `subject`.
ExitStatus fail(std::string_view subject, std::string_view reason);

/// To a file, atomically, or to standard output if `output` is blank or `-`.
ExitStatus deliver(const std::string& output, std::string_view bytes,
                   Replacing replacing = Replacing::anything());

/// Prints what scripts have said, and says whether that was free of errors.
bool printMessages(Runtime& runtime);

/// Steps a run at full speed until that time, its end or a script's error, and says whether there
/// was no error. It shows progress on a terminal once that takes a while.
bool playFor(Runtime& runtime, double seconds);

} // namespace orb
