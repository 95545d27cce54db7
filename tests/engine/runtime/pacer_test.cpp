#include "engine/runtime/pacer.h"
#include "tests/support/worlds.h"

namespace orb::test {

TEST_CASE("Frames advance evenly on any screen however unevenly the program wakes") {
    const double period = 1 / GENERATE(30.0, 59.94, 60.0, 75.0, 144.0);
    constexpr double step = 1.0 / 60;
    Chance chance(3);
    Pacer pacer;
    double lateness = 0;
    for (int frame = 0; frame < 2000; ++frame) {
        const double before = std::exchange(lateness, chance.between(0, 0.0015));
        const double shown = pacer.fraction();
        const int steps = pacer.advance(period + lateness - before, period, step);
        REQUIRE((steps + pacer.fraction() - shown) * step == Approx(period));
    }
    CHECK(pacer.advance(30, period, step) <= 7);
}

TEST_CASE("A frame within a step shows Bodies part of the way but for those that jumped") {
    const Snapshot before(level("<Body ID='1000001'/><Body ID='1000002'/><Body ID='1000003'/>"));
    const World now =
        level("<Body ID='1000001' Position='8 0' Angle='40'/><Body ID='1000002' Position='500 0'/>");
    const Poses poses = before.posesTowards(now, 0.25);
    REQUIRE(poses.size() == 1);
    CHECK(poses.begin()->second == Transform::pose({2, 0}, 10));
}

} // namespace orb::test
