#include "engine/model/placement/placement.h"
#include "tests/support/scripted.h"

namespace orb::test {
namespace {

std::string disc(const std::string& name, int number, const std::string& attributes, double radius = 10) {
    return fmt::format(
        "<Body Name='{}' ID='{}' {}><Shape Type='Circle' Size='{} 0' Friction='1' Elasticity='0'/></Body>",
        name, 1'000'000 + number, attributes, radius);
}

std::string joining(const std::string& type, int a, int b, const std::string& attributes) {
    return fmt::format("<Joint Type='{}' BodyA='{}' BodyB='{}' {}/>", type, 1'000'000 + a, 1'000'000 + b,
                       attributes);
}

/// A track that runs to the right along y = 0, and goes round one loop, 240 px high, on its way.
std::string loopTrack() {
    return "<Shape Type='Chain' SolidSide='Left' Friction='1' Elasticity='0' Curve='-900 0, -100 0 smooth "
           "-100 0 100 0, 40 -10 smooth, 140 -120 smooth, 0 -240 smooth, -140 -120 smooth, -40 -10 smooth, "
           "100 0 smooth -100 0 100 0, 9000 0'/>";
}

} // namespace

TEST_CASE("A Pulley is Atwood's machine") {
    const double ratio = GENERATE(1.0, 2.0);
    const World world =
        level(disc("a", 1, "Position='100 900' Mass='3'") + disc("b", 2, "Position='300 900'") +
                  joining("Pulley", 1, 2, fmt::format("OverA='100 0' OverB='300 0' Ratio='{}'", ratio)),
              "", "Gravity='0 500'");
    CHECK(heldLengthOf(world, *allOf(world, Kind::Joint).front()) == 900 + 900 * ratio);
    const World later = played(world, 1);
    const double acceleration = 500 * (3 - 1 / ratio) / (3 + 1 / ratio / ratio);
    CHECK(named(later, "a").as<Body>().velocity.y == Approx(acceleration).epsilon(0.01));
    CHECK(named(later, "b").as<Body>().velocity.y == Approx(-acceleration / ratio).epsilon(0.01));
}

TEST_CASE("A gear train multiplies its Ratios, and a belt keeps the direction") {
    std::string train;
    for (int i = 1; i <= 4; ++i) {
        train += disc(std::to_string(i), i, fmt::format("Position='{} 0'", 100 * i), 20) +
                 joining("Pivot", 0, i,
                         fmt::format("Pivot='{} 0' {}", 100 * i,
                                     i == 1 ? "MotorSpeed='90' MotorForce='1e9'" : ""));
    }
    train += joining("Gear", 1, 2, "Ratio='2'") + joining("Gear", 2, 3, "Ratio='1.5'") +
             joining("Gear", 3, 4, "Ratio='-0.5'");
    const World later = played(level(train), 8);
    const double first = named(later, "1").as<Body>().angle;
    CHECK(first == Approx(720).margin(5));
    CHECK(named(later, "2").as<Body>().angle == Approx(-2 * first).margin(0.5));
    CHECK(named(later, "3").as<Body>().angle == Approx(3 * first).margin(1));
    CHECK(named(later, "4").as<Body>().angle == Approx(1.5 * first).margin(1));
}

TEST_CASE("A Gear to a Body on a Piston is a rack") {
    const World later = played(level(disc("pinion", 1, "") + disc("rack", 2, "Position='0 50'") +
                                     joining("Pivot", 0, 1, "MotorSpeed='90' MotorForce='1e9'") +
                                     joining("Piston", 0, 2, "Position='0 50' Axis='1 0'") +
                                     joining("Gear", 1, 2, "Ratio='0.5'")),
                               2);
    CHECK(named(later, "rack").position == Near{{-0.5 * named(later, "pinion").as<Body>().angle, 50}, 0.5});
    CHECK(named(later, "rack").position.x < -80);
}

TEST_CASE("A Wheel stops at the end of its travel") {
    const World later = played(
        level(disc("it", 1, "") + joining("Wheel", 0, 1, "Axis='0 1' Frequency='0.3' Lower='-5' Upper='20'")),
        2);
    CHECK(named(later, "it").position == Near{{0, 20}, 0.5});
}

TEST_CASE("A moon goes round a planet in a circle") {
    // At twice the Falloff the pull is a quarter, 200 px/s², which suits 200 px/s at 200 px.
    World world = level(disc("moon", 1, "Position='200 0' Velocity='0 200'"),
                        "<Shape Type='Circle' Size='900 0' Sensor='true' ZonePull='800' ZoneFalloff='100'/>",
                        "Gravity='0 0'");
    for (const double seconds : {1.0, 3.0, 6.0}) {
        CHECK(named(played(world, seconds), "moon").position == Near{direction(toDegrees(seconds)) * 200, 8});
    }
}

TEST_CASE("A Chain that is solid from one side lets things through from the other") {
    const auto heightAfter = [](const std::string& side, const std::string& start) {
        return named(
                   played(level(disc("it", 1, start),
                                "<Shape Type='Chain' Points='-500 0, 0 0, 500 0' SolidSide='" + side + "'/>"),
                          3),
                   "it")
            .position.y;
    };
    CHECK(heightAfter("Left", "Position='5 -100'") == Approx(-10).margin(0.5));
    CHECK(heightAfter("Left", "Position='5 100' Velocity='0 -480'") == Approx(-10).margin(0.5));
    CHECK(heightAfter("Right", "Position='5 -100'") > 500);
}

TEST_CASE("A loop is entered, ridden and left, in either direction") {
    const double way = GENERATE(1.0, -1.0);
    const bool isCar = GENERATE(false, true);
    const std::string moving = fmt::format("Velocity='{} 0' Position='", 1100 * way);
    std::string rider = disc("it", 1, moving + fmt::format("{} -14'", -600 * way), 14);
    if (isCar) {
        rider += disc("other", 2, moving + fmt::format("{} -14'", -600 * way + 44), 14) +
                 disc("chassis", 3, moving + fmt::format("{} -36'", -600 * way + 22)) +
                 joining("Wheel", 3, 1, "Position='-22 22' Frequency='12'") +
                 joining("Wheel", 3, 2, "Position='22 22' Frequency='12'");
    }
    Runtime runtime(level(rider, loopTrack()));
    double highest = 0;
    for (std::int64_t step = runtime.stepsIn(3); step > 0; --step) {
        runtime.step();
        highest = std::min(highest, named(runtime.world(), "it").position.y);
        if (named(runtime.world(), "it").position.x * way > 600) {
            break;
        }
    }
    CHECK(highest < -220);
    CHECK(named(runtime.world(), "it").position.x * way > 600);
    CHECK(named(runtime.world(), "it").position.y == Approx(-14).margin(30));
}

TEST_CASE("A wheel rolls through a curved valley with no bump") {
    const World world = level(disc("it", 1, "Position='-250 -200'", 20),
                              "<Shape Type='Chain' Friction='1' Elasticity='0' Curve='-400 -400, -300 -150 "
                              "smooth, 0 0 smooth, 300 -150 smooth, 400 -400'/>");
    const Points ground = allOf(world, Kind::Shape).front()->as<Shape>().points;
    Runtime runtime(played(world, 0.7));
    for (std::int64_t step = runtime.stepsIn(4); step > 0; --step) {
        runtime.step();
        REQUIRE(nearestOnContour(ground, false, named(runtime.world(), "it").position).distance ==
                Approx(20).margin(0.3));
    }
}

TEST_CASE_METHOD(Scripted, "A blast fades with distance, and breaks what is near and weak") {
    start(ball("near", "Position='60 0' Toughness='300'", on("OnBreak", "print(self.Name)")) +
              ball("far", "Position='0 170' Toughness='300'", on("OnBreak", "print(self.Name)")),
          "", "Gravity='0 0'");
    CHECK(runTest("space:explode({0, 0}, 200, 500) assert(math.abs(orb.find('far').Velocity.y - 125) < 1) "
                  "orb.pause(0.1)") == "near");
}

TEST_CASE_METHOD(Scripted, "A script cuts a Rope where it has swung to") {
    start(ball("it", "ID='1000001' Position='220 0'") +
              "<Rope BodyA='1000000' BodyB='1000001' From='0 0' To='200 0'/>",
          "");
    CHECK(runTest("local it = orb.find('it') repeat orb.pause(0) until it.Position.x < 0 "
                  "assert(not space:cut({100, 0})) assert(space:cut(it.Position / 2)) orb.pause(1) "
                  "assert(it.Position:length() > 400)")
              .empty());
}

} // namespace orb::test
