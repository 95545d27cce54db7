#include "engine/check/check.h"
#include "engine/runtime/runtime.h"
#include "tests/support/worlds.h"

namespace orb::test {

TEST_CASE("Joints that diverge are warned of, and leave the ground and the other Bodies whole") {
    const World world =
        level(R"(
        <Body Name="ball" Position="2000 480"><Shape Type="Circle" Size="20 0"/></Body>
        <Body ID="1000001" Name="frail" Position="400 300" AutoMoment="false"/>
        <Joint Type="Weld" BodyA="1000000" BodyB="1000001" Position="0 800" Size="700 600"/>
        <Body Name="late" Position="2100 -1000"><Shape Type="Circle" Size="20 0" Elasticity="0"/></Body>
        <Body ID="1000003" Name="swing" Position="3000 0"><Shape Type="Circle" Size="20 0"/></Body>
        <Joint Type="Pin" BodyA="1000000" BodyB="1000003" Position="3100 0"/>)",
              R"(<Shape Type="Polygon" Points="1900 500, 2300 500, 2300 600, 1900 600" Elasticity="0"/>)");
    const Problems problems = checkWorld(world, {});
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().element == named(world, "frail").id);

    Runtime runtime(world);
    while (runtime.steps() < runtime.stepsIn(10)) {
        runtime.step();
    }
    CHECK_FALSE(named(runtime.world(), "frail").as<Body>().enabled);
    for (const char* name : {"ball", "late"}) {
        CHECK(named(runtime.world(), name).as<Body>().enabled);
        CHECK(named(runtime.world(), name).position.y == Approx(480).margin(2));
    }
    CHECK(named(runtime.world(), "swing").as<Body>().enabled);
}

} // namespace orb::test
