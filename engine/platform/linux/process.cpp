#include "engine/platform/process.h"

#include <dlfcn.h>
#include <sys/prctl.h>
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

void surviveFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void endWithParentProcess() {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

bool isStandardErrorATerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

} // namespace orb
