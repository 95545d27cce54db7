#include "engine/runtime/runtime.h"
#include "engine/xml/world_writer.h"
#include "tests/support/worlds.h"

namespace orb::test {

namespace {

constexpr double gravity = 500;
const std::string weightless = R"(Gravity="0 0")";

std::string floorAt(double y, const std::string& more = {}) {
    return fmt::format(R"(<Shape Type="Segment" Position="-5000 {0}" Size="5000 {0}" {1}/>)", y, more);
}

std::string ballWith(const std::string& body, const std::string& shape = {}, const std::string& name = "it") {
    return fmt::format(R"(<Body Name="{}" {}><Shape Type="Circle" Size="20 0" {}/></Body>)", name, body,
                       shape);
}

std::string crate(const std::string& body, const std::string& shape) {
    return fmt::format(
        R"(<Body Name="it" {}><Shape Type="Polygon" Points="-20 -20, 20 -20, 20 20, -20 20" {}/></Body>)",
        body, shape);
}

Element after(double seconds, const World& world, const std::string& name = "it") {
    return named(played(world, seconds), name);
}

/// How far above its resting place the ball gets after each of its first bounces.
std::vector<double> bounceHeights(const World& world, double restY, std::size_t count) {
    Runtime runtime(world);
    std::vector<double> heights;
    double speed = 0;
    while (heights.size() < count && runtime.steps() < 20'000) {
        runtime.step();
        const Element& it = named(runtime.world(), "it");
        if (std::exchange(speed, it.as<Body>().velocity.y) < 0 && speed >= 0) {
            heights.push_back(restY - it.position.y);
        }
    }
    REQUIRE(heights.size() == count);
    return heights;
}

} // namespace

TEST_CASE("A free fall covers half g t squared whatever the Mass") {
    const Element it =
        after(2, level(ballWith("Mass='" + GENERATE(as<std::string>(), "0.01", "1", "900") + "'")));
    CHECK(it.position.y == Approx(gravity * 2 * 2 / 2).epsilon(0.01));
    CHECK(it.as<Body>().velocity == Near{{0, gravity * 2}, 0.1});
}

TEST_CASE("An elastic ball neither gains nor loses height") {
    const double drop = GENERATE(Catch::Generators::range(40.0, 900.0, 17.3));
    for (const double height : bounceHeights(level(ballWith(""), floorAt(drop + 20)), drop, 30)) {
        CHECK(height == Approx(drop).margin(1));
    }
}

TEST_CASE("A bounce keeps the square of the two elasticities' product") {
    const World world = level(ballWith("", "Elasticity='0.8'"), floorAt(420, "Elasticity='0.75'"));
    CHECK(bounceHeights(world, 400, 1).front() == Approx(400 * 0.6 * 0.6).epsilon(0.04));
}

TEST_CASE("A crate slides v squared over 2 mu g with the two frictions' product") {
    const World world = level(crate("Velocity='300 0' Moment='Infinity'", "Friction='0.5' Elasticity='0'"),
                              floorAt(20.7, "Friction='0.6'"));
    CHECK(after(4, world).position.x == Approx(300.0 * 300 / (2 * 0.3 * gravity)).epsilon(0.03));
}

TEST_CASE("A disc rolls down a slope at two thirds of g sin a") {
    const World world = level(ballWith("", "Friction='1' Elasticity='0'"), floorAt(20.4, "Friction='1'"),
                              "Gravity='150 400'");
    const Body it = after(2, world).as<Body>();
    CHECK(it.velocity.x == Approx(2.0 / 3 * 150 * 2).epsilon(0.02));
    CHECK(toRadians(it.angularVelocity) * 20 == Approx(it.velocity.x).epsilon(0.02));
}

TEST_CASE("A collision shares momentum by Mass and not by area") {
    const World world = level(
        ballWith("Mass='3' Velocity='100 0'") + ballWith("Position='100 0'", "", "light"), "", weightless);
    CHECK(after(2, world).as<Body>().velocity == Near{{50, 0}, 1});
    CHECK(after(2, world, "light").as<Body>().velocity == Near{{150, 0}, 1});
}

TEST_CASE("Infinite Mass pins a Body and an infinite Moment keeps it from turning") {
    const std::string striker = ballWith("Position='15 -100'", "", "striker");
    const Element pinwheel = after(1, level(crate("Mass='Infinity'", "") + striker));
    CHECK(pinwheel.position == Near{{}, 0.05});
    CHECK(pinwheel.as<Body>().angle > 10);
    CHECK(after(1, level(crate("Mass='Infinity' Moment='Infinity'", "") + striker)).as<Body>().angle == 0);
    CHECK(after(1, level(crate("Moment='Infinity' GravityScale='0'", "") + striker)).as<Body>().angle == 0);
}

TEST_CASE("A Manual Body moves by its own Velocity and pushes what it meets") {
    const World world = level(ballWith("Manual='true' Velocity='100 0'") +
                              ballWith("Position='100 0' GravityScale='0'", "", "pushed"));
    CHECK(after(2, world).position == Near{{200, 0}, 0.1});
    CHECK(after(2, world, "pushed").position.x > 235);
}

TEST_CASE("Layers and masks and groups decide what collides") {
    const auto [own, ground, lands] = GENERATE(table<std::string, std::string, bool>({
        {"CollisionLayers='30'", "CollisionLayers='1 30'", true},
        {"CollisionLayers='17'", "CollisionLayers='1'", false},
        {"CollisionLayers='2' CollisionMask='1'", "CollisionMask='2'", true},
        {"CollisionMask=''", "", false},
        {"CollisionGroup='4'", "CollisionGroup='4'", false},
        {"CollisionGroup='4'", "CollisionGroup='5'", true},
        {"Sensor='true'", "", false},
    }));
    CAPTURE(own, ground);
    CHECK((after(2, level(ballWith("", own), floorAt(100, ground))).position.y < 100) == lands);
}

TEST_CASE("A conveyor carries a crate at its own speed") {
    const World world =
        level(crate("", "Material='Wood'"), floorAt(21, "Material='Ground' SurfaceVelocity='80 0'"));
    CHECK(after(2, world).as<Body>().velocity == Near{{80, 0}, 1});
}

TEST_CASE("A ball falls into the hollow of a concave Polygon") {
    const std::string cup =
        R"(<Shape Type="Polygon" Points="-60 50, -40 50, -40 200, 40 200, 40 50, 60 50, 60 220, -60 220" Elasticity="0"/>)";
    CHECK(after(3, level(ballWith(""), cup)).position == Near{{0, 180}, 1});
}

TEST_CASE("A run repeats bit for bit") {
    const World sample =
        worldFrom(readFile(ORBSMITH_SOURCE_DIR "/resources/samples/playground.world.xml").value());
    CHECK(writeWorld(played(sample, 6)) == writeWorld(played(sample, 6)));
    CHECK(writeWorld(played(sample, 6)) != writeWorld(played(sample, 5)));
}

TEST_CASE("A grabbed Body follows the hand and keeps its speed when thrown") {
    const World world = level(ballWith(""), "", weightless);
    Runtime runtime(world);
    runtime.send(Grab{named(world, "it").id, {}});
    for (int step = 1; step <= 60; ++step) {
        runtime.send(Drag{{step * 5.0, 0}});
        runtime.step();
    }
    runtime.send(Release{});
    runtime.step();
    CHECK(named(runtime.world(), "it").position == Near{{300, 0}, 25});
    CHECK(named(runtime.world(), "it").as<Body>().velocity == Near{{300, 0}, 10});
}

} // namespace orb::test
