#include "engine/check/check.h"
#include "tests/support/worlds.h"

namespace orb::test {

TEST_CASE("A world that opens can still have errors and warnings on its Elements") {
    const auto [content, severity, words] = GENERATE(table<std::string, Severity, std::string>({
        {"<Shape Name='it' Type='Polygon' Points='0 0, 9 9, 9 0, 0 9'/>", Severity::Error, "crosses itself"},
        {"<Shape Name='it' Type='Circle'/>", Severity::Error, "no extent"},
        {"<Shape Name='it' Type='Circle' Size='5 0' Material='Wod'/>", Severity::Error, "Wood"},
        {"<Shape Name='it' Type='Circle' Size='5 0' SurfaceVelocity='9 0'/>", Severity::Warning, "Friction"},
        {"<Shape Name='it' Type='Circle' Size='5 0' Fricton='1'/>", Severity::Warning, "Friction"},
        {"<Sprite Name='it' Size='5 5' Texture='gone.png'/>", Severity::Warning, "gone.png"},
    }));
    const World world = level("", content);
    const Problems problems = checkWorld(world, {});
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].severity == severity);
    CHECK(problems[0].element == named(world, "it").id);
    CHECK_THAT(problems[0].message, Catch::Contains(words));
}

TEST_CASE("A conveyor with no Friction gets no warning if the physics block gives it grip") {
    World world = level("", "<Shape Type='Circle' Size='5 0' Material='Belt' SurfaceVelocity='9 0'/>");
    PhysicsBlock& physics = world.settings.physics;
    physics.materials = {{.name = "Belt", .friction = 0}, {.name = "Load"}};
    REQUIRE(checkWorld(world, {}).size() == 1);
    SECTION("by a Pair") {
        physics.pairs.push_back({.a = "Load", .b = "Belt", .friction = 0.9});
    }
    SECTION("by its rule") {
        physics.combineFriction = GENERATE(Combine::Max, Combine::Average);
    }
    CHECK(checkWorld(world, {}).empty());
}

TEST_CASE("Bodies above the ground of another Layer get a warning") {
    const std::string ground =
        "<StaticBody><Shape Type='Segment' Position='0 500' Size='900 500'/></StaticBody>";
    const std::string body = "<Body Position='300 100'><Shape Type='Circle' Size='9 0'/></Body>";
    const auto layer = [](const std::string& content) {
        return "<Layer><WorldSpace>" + content + "</WorldSpace></Layer>";
    };
    CHECK(checkWorld(worldFrom("<World>" + layer(ground + body) + "</World>"), {}).empty());
    const Problems problems = checkWorld(worldFrom("<World>" + layer(ground) + layer(body) + "</World>"), {});
    REQUIRE(problems.size() == 1);
    CHECK_THAT(problems[0].message, Catch::Contains("Layer"));
}

} // namespace orb::test
