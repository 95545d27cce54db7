#pragma once

#include "app/command.h"

#include <chrono>

class QImage;

/// What the subcommands share: reading worlds, and talking to the terminal.
namespace orb {

class Runtime;

/// A world named on the command line, and all that is wrong with it.
struct NamedWorld : Reading {
    std::string name; ///< The file's name as messages show it.
    Assets assets;
};

/// Whether the Areas of a Game version are read at once, or left for a run to read.
enum class Areas { Read, Left };

/// Reads the world file `name`. The name `-` stands for standard input.
NamedWorld readNamed(const std::string& name, Areas areas = Areas::Read);

/// Reads a world and checks it. If `name` is a project's folder, reads the project's start world.
NamedWorld readAndCheck(const std::string& name, Areas areas = Areas::Read);

/// A progress line on the terminal. It appears only once a job has taken a second.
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

/// Writes `bytes` atomically to the file `output`, or to standard output if `output` is blank or `-`.
ExitStatus deliver(const std::string& output, std::string_view bytes,
                   Replacing replacing = Replacing::anything());

/// Delivers a picture as a PNG.
ExitStatus deliverPicture(const std::string& output, const QImage& picture, bool isOpaque);

/// Calls `playFor`. A long run shows its progress on a terminal.
bool playShowingProgress(Runtime& runtime, double seconds);

} // namespace orb
