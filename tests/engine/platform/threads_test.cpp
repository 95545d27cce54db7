#include "engine/platform/threads.h"
#include "tests/support/catch.h"

#include <thread>

namespace orb::test {

TEST_CASE("No more than two pieces of late work are left running") {
    std::promise<void> release;
    const auto endless = [released = release.get_future().share()] { released.wait(); };
    const auto now = std::chrono::steady_clock::now;
    CHECK_FALSE(runUntil(now(), endless));
    CHECK_FALSE(runUntil(now(), endless));
    bool hasRun = false;
    CHECK_FALSE(runUntil(now() + std::chrono::minutes(1), [&] { hasRun = true; }));
    CHECK_FALSE(hasRun);
    release.set_value();
    while (!runUntil(now() + std::chrono::minutes(1), [&] { hasRun = true; })) {
        std::this_thread::yield();
    }
    CHECK(hasRun);
}

} // namespace orb::test
