#include "tests/random_user/last_throw.h"

#include <boost/stacktrace.hpp>
#include <dlfcn.h>

#include <mutex>

namespace orb::test {

namespace {

/// Of any thread, since a worker's exception is thrown again on the window's.
struct LastThrow {
    std::mutex mutex;
    boost::stacktrace::stacktrace stack{0, 0};
};

LastThrow& lastThrow() {
    static LastThrow last;
    return last;
}

} // namespace

std::string stackOfLastThrow() {
    constexpr std::size_t longestLine = 76;
    const std::scoped_lock lock(lastThrow().mutex);
    std::string lines;
    for (const boost::stacktrace::frame& frame : lastThrow().stack) {
        // The address to return to can lie in the next function, after a call that never returns.
        const boost::stacktrace::frame call(static_cast<const char*>(frame.address()) - 1);
        lines += boost::stacktrace::to_string(call).substr(0, longestLine) + '\n';
    }
    return lines;
}

/// It takes the symbol of the C++ runtime's function, so that throws in libraries come here too.
void recordAndThrow(void* exception, void* type, void (*destroy)(void*)) asm("__cxa_throw");

void recordAndThrow(void* exception, void* type, void (*destroy)(void*)) {
    static const auto original = reinterpret_cast<decltype(&recordAndThrow)>(dlsym(RTLD_NEXT, "__cxa_throw"));
    {
        const std::scoped_lock lock(lastThrow().mutex);
        lastThrow().stack = boost::stacktrace::stacktrace();
    }
    original(exception, type, destroy);
}

} // namespace orb::test
