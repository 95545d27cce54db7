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

TEST_CASE("A Body that is tangled in the ground is disabled and named, and the rest go on") {
    std::string down;
    std::string across;
    for (int i = 0; i < 80; ++i) {
        down += fmt::format("{}{} {}", i > 0 ? ", " : "", i * 2, i % 2 * 300);
        across += fmt::format("{}{} {}", i > 0 ? ", " : "", i % 2 * 300, i * 2);
    }
    Runtime runtime(level(fmt::format(R"(<Body Name="comb"><Shape Type="Chain" Points="{}"/></Body>
        <Body Name="ball" Position="2000 0"><Shape Type="Circle" Size="20 0"/></Body>)",
                                      down),
                          fmt::format(R"(<Shape Type="Chain" Points="{}"/>)", across)));
    while (runtime.steps() < runtime.stepsIn(1)) {
        runtime.step();
    }
    const Element& comb = named(runtime.world(), "comb");
    CHECK_FALSE(comb.as<Body>().enabled);
    CHECK(comb.position == Vec2{});
    CHECK(named(runtime.world(), "ball").position.y > 200);
    const std::vector<Message> messages = runtime.takeMessages();
    REQUIRE(messages.size() == 1);
    CHECK(messages.front().element == comb.id);
    CHECK_THAT(describe(messages.front()), Catch::Contains("tangled") && Catch::Contains("comb"));
}

TEST_CASE("A large curved wheel that races over curved hills is not tangled") {
    std::string hills = "-600 900, -600 600";
    for (int i = 0; i < 30; ++i) {
        hills += fmt::format(", {} {} smooth", i * 500, 600 - i % 2 * 120);
    }
    Runtime runtime(level(R"(<Body Name="wheel" Position="0 280" Velocity="3000 0" AngularVelocity="570">
        <Shape Type="Polygon" Curve="0 -300 smooth, 300 0 smooth, 0 300 smooth, -300 0 smooth"/></Body>)",
                          fmt::format(R"(<Shape Type="Polygon" Curve="{}, 15000 900"/>)", hills)));
    while (runtime.steps() < runtime.stepsIn(3)) {
        runtime.step();
    }
    CHECK(named(runtime.world(), "wheel").as<Body>().enabled);
    CHECK(named(runtime.world(), "wheel").position.x > 2000);
    CHECK(runtime.takeMessages().empty());
}

} // namespace orb::test
