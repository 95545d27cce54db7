#include "engine/platform/process.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace orb {

fs::path runningProgram() {
    return resolved("/proc/self/exe");
}

fs::path runningModule() {
    static const int anchor = 0;
    Dl_info module{};
    return ::dladdr(&anchor, &module) != 0 ? resolved(module.dli_fname) : "";
}

std::vector<std::string> commandLineOf(int count, char** words) {
    return {words, words + count};
}

void surviveFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void lowerPriorityOf(std::thread& thread) {
    const sched_param lowest{};
    ::pthread_setschedparam(thread.native_handle(), SCHED_IDLE, &lowest);
}

void attachToTerminal() {
    // A program inherits its terminal, whether or not it has a window.
}

void detachFromTerminal() {
    // It is the shell that decides what outlives a terminal.
}

bool isStandardErrorRead() {
    struct stat status{};
    const bool isJournal = std::getenv("JOURNAL_STREAM") != nullptr;
    return isStandardErrorATerminal() || (::fstat(STDERR_FILENO, &status) == 0 && !S_ISCHR(status.st_mode) &&
                                          !(S_ISSOCK(status.st_mode) && isJournal));
}

bool isStandardErrorATerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

} // namespace orb
