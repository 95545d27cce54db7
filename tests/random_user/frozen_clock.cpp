#include "tests/random_user/frozen_clock.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <ctime>

namespace {

std::int64_t frozenMilliseconds = 1'000'000'000'000;

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    if (clock != CLOCK_MONOTONIC || ::gettid() != ::getpid()) {
        return static_cast<int>(::syscall(SYS_clock_gettime, clock, time));
    }
    *time = {frozenMilliseconds / 1000, frozenMilliseconds % 1000 * 1'000'000};
    return 0;
}

namespace orb::test {

void advanceClock(std::chrono::milliseconds time) {
    frozenMilliseconds += time.count();
}

void alignClock() {
    constexpr std::int64_t round = 1'000'000;
    frozenMilliseconds = (frozenMilliseconds / round + 1) * round;
}

} // namespace orb::test
