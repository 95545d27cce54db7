#include "tests/random_user/crash_stack.h"

#include <execinfo.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace orb::test {

namespace {

using SignalAction = struct sigaction;

SignalAction& earlierActionFor(int signal) {
    static std::array<SignalAction, NSIG> actions{};
    return actions[signal];
}

/// It allocates nothing, since the heap may be what is broken.
void printAndPassOn(int signal) {
    constexpr int deepest = 64;
    std::array<void*, deepest> frames{};
    ::backtrace_symbols_fd(frames.data(), ::backtrace(frames.data(), deepest), STDERR_FILENO);
    ::sigaction(signal, &earlierActionFor(signal), nullptr);
    ::raise(signal);
}

} // namespace

void printStackOnCrash() {
    void* frame = nullptr;
    ::backtrace(&frame, 1); // Its first call loads a library.
    SignalAction action{};
    action.sa_handler = printAndPassOn;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGABRT}) {
        ::sigaction(signal, &action, &earlierActionFor(signal));
    }
}

} // namespace orb::test
