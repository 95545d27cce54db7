#include "engine/platform/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace orb {

namespace {

/// Returns the child's process ID, or nothing if it did not start.
std::optional<pid_t> spawnWritingTo(int output, std::vector<std::string> words, const fs::path& folder) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions{};
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    return error == 0 ? std::optional(child) : std::nullopt;
}

/// Returns nothing if the writer has not closed its end by the deadline.
std::optional<std::string> readUntilClosed(int input, std::chrono::steady_clock::time_point deadline) {
    std::string text;
    std::array<char, 4096> chunk{};
    while (std::chrono::steady_clock::now() < deadline) {
        pollfd waiting{input, POLLIN, 0};
        const ssize_t count = ::poll(&waiting, 1, 100) > 0 ? ::read(input, chunk.data(), chunk.size()) : -1;
        if (count == 0) {
            return text;
        }
        text.append(chunk.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return std::nullopt;
}

} // namespace

Result<std::string> runProgram(const std::vector<std::string>& words, const fs::path& folder,
                               std::chrono::seconds patience) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return failure("{} could not be started", words.front());
    }
    const std::optional<pid_t> child = spawnWritingTo(ends[1], words, folder);
    ::close(ends[1]);
    const std::optional<std::string> text =
        readUntilClosed(ends[0], std::chrono::steady_clock::now() + patience);
    ::close(ends[0]);
    if (!child) {
        return failure("{} is not installed", words.front());
    }
    if (!text) {
        ::kill(*child, SIGKILL);
    }
    int status = 0;
    ::waitpid(*child, &status, 0);
    if (!text || !WIFEXITED(status)) {
        return failure("{} {}", words.front(), text ? "crashed" : "took too long");
    }
    return WEXITSTATUS(status) == 0 ? Result<std::string>(*text) : tl::unexpected(*text);
}

void leadGroupAndEndWithParent() {
    ::setsid();
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void stopProcessTree(std::int64_t child) {
    if (child > 1) {
        ::kill(-static_cast<pid_t>(child), SIGTERM);
    }
}

} // namespace orb
