#include "editor/core/jobs/pause_timer.h"
#include "tests/support/catch.h"

#include <QTest>

#include <thread>

namespace orb::test {

TEST_CASE("Time in which the event loop is held up is no part of a pause") {
    int calls = 0;
    PauseTimer pause([&] { ++calls; });
    pause.start(20);
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
    QCoreApplication::processEvents();
    CHECK(calls == 0);
    CHECK(pause.isActive());
    CHECK(QTest::qWaitFor([&] { return !pause.isActive(); }));
    CHECK(calls == 1);
}

} // namespace orb::test
