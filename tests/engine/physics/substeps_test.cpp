#include "tests/support/terrain.h"

namespace orb::test {

namespace {

const std::string withNoGravity = "Gravity='0 0'";

/// Links of 20 px and a Mass of 1 from 0 0, at an angle, and then a load.
std::string chain(int links, double angle, const std::string& load) {
    const auto pointAt = [&](double along) {
        const Vec2 point = direction(angle) * along;
        return fmt::format("{:.4f} {:.4f}", point.x, point.y);
    };
    std::string xml;
    for (int i = 0; i <= links; ++i) {
        xml += i < links ? fmt::format("<Body ID='{}' Position='{}' Angle='{}'>{}</Body>", 1'000'001 + i,
                                       pointAt(20 * i + 10), angle, slab(-10, -2, 10, 2, "Material='Wood'"))
                         : ball("load", fmt::format("ID='{}' Position='{}' {}", 1'000'001 + i,
                                                    pointAt(20 * i + 20), load));
        xml += fmt::format("<Joint Type='Pivot' BodyA='{}' BodyB='{}' Pivot='{}' Collide='false'/>",
                           1'000'000 + i, 1'000'001 + i, pointAt(20 * i));
    }
    return xml;
}

/// In the last step of a run.
int substepsAfter(double seconds, const World& world) {
    Runtime runtime(world);
    while (!runtime.hasReached(seconds)) {
        runtime.step();
    }
    return runtime.stage().simulationOf(Id{1}).substepCount();
}

} // namespace

TEST_CASE("A chain holds its length within 3 percent") {
    const auto [links, angle, load] = GENERATE(table<int, double, std::string>({
        {30, 0, "Mass='90'"},
        {30, 90, "Mass='90'"},
        {30, -80, "Mass='90'"},
        {2, -60, "Mass='100'"},
        {10, 0, "Mass='1000'"},
        {15, 90, "Mass='30' Velocity='0 1500'"},
    }));
    CAPTURE(links, angle, load);
    CHECK(numberFrom("local reach = 0 for _ = 1, 400 do orb.pause(0) reach = math.max(reach, "
                     "load.Position:length()) end print(reach)",
                     chain(links, angle, load)) < 1.03 * (20 * links + 20));
}

TEST_CASE("No speed or spin is cut") {
    CHECK(numberFrom("orb.pause(1) print(it.Position.x)", ball("it", "Velocity='40000 0'"), "",
                     withNoGravity) == Approx(40'000).epsilon(1e-4));
    CHECK(numberFrom("orb.pause(1) print(it.Position.x)", ball("it", "Velocity='40000 0'"),
                     slab(-100, 30, 50'000, 60), withNoGravity) == Approx(40'000).epsilon(1e-4));
    CHECK(numberFrom("orb.pause(1) print(it.Angle)", ball("it", "AngularVelocity='72000'"), "",
                     withNoGravity) == Approx(72'000).epsilon(1e-4));
    CHECK(numberFrom("orb.pause(60) print(it.Velocity.y)", ball("it", "")) == Approx(30'000).epsilon(1e-3));
    CHECK(numberFrom("orb.pause(1) print(it.Velocity.x)", ball("it", "Velocity='20000 0' Damping='1'"), "",
                     withNoGravity) == Approx(20'000 / std::numbers::e).epsilon(1e-3));
    CHECK(numberFrom("orb.pause(1) print(it.Velocity.x)",
                     "<Body Velocity='5000 0' Mass='1000000'><Shape Type='Circle' Size='200 0'/></Body>"
                     "<Body Name='it' Position='2000 0'><Shape Type='Circle' Size='200 0'/></Body>",
                     "", withNoGravity) == Approx(10'000).epsilon(1e-3));
}

TEST_CASE("A very fast Body stops at a thin wall") {
    CHECK(numberFrom("orb.pause(1) print(it.Position.x)", ball("it", "Velocity='60000 0'"),
                     slab(9000, -500, 9002, 500), withNoGravity) == Approx(8980).margin(1));
}

TEST_CASE("A world that needs no more substeps takes none") {
    CHECK(substepsAfter(1, level(ball("it", "Position='300 580' Velocity='300 0'") +
                                     square("", "Position='900 500'", 40),
                                 floorShape)) == 1);
    CHECK(substepsAfter(30, level(ball("fallen", "Position='-500 0'") + ball("too", "Position='-545 0'"),
                                  floorShape)) == 1);
    std::string bricks;
    for (int i = 0; i < 200; ++i) {
        bricks += square(
            "", fmt::format("Position='{} {}'", 500 + i % 10 * 20 + i / 10 % 2 * 7, 590 - i / 10 * 20), 20);
    }
    CHECK(substepsAfter(0.4, level(bricks, floorShape)) == 1);
    CHECK(substepsAfter(1, level(chain(30, 0, "Mass='90'"))) > 4);
}

TEST_CASE("A jump and a bounce are as high whatever else needs substeps") {
    const std::string code = "local top = 1e9 orb.pause(20) for _ = 1, 200 do orb.pause(0) top = "
                             "math.min(top, it.Position.y) end print(top)";
    const std::string rotor = ball("rotor", "Position='0 -900' GravityScale='0' AngularVelocity='72000'");
    CHECK(numberFrom(code,
                     "<Body Name='it' Position='300 200'><Shape Type='Circle' Size='20 0'/></Body>" + rotor,
                     floorShape) == Approx(200).margin(1));
    const auto heightWith = [](const std::string& more) {
        return numberFrom("orb.pause(1) print(it.Position.y)",
                          ball("it", "Position='300 0' Velocity='0 -800'") + more);
    };
    CHECK(heightWith(rotor) == Approx(heightWith("")).margin(0.01));
}

TEST_CASE("Every Body of a burst in one spot lands") {
    const auto [count, group] = GENERATE(table<int, int>({{300, 0}, {2300, 1}}));
    CHECK(
        printedBy(fmt::format("local count, group = {}, {} ", count, group) + R"(local sparks, landed = {}, 0
                      for i = 1, count do
                        sparks[i] = space:create("Body", {Position = {640, 500}, Moment = math.huge, Velocity = {math.random(-300, 300), math.random(-100, 0)}})
                        sparks[i]:create("Shape", {Type = "Circle", Size = {3, 0}, Material = "Wood", CollisionGroup = group})
                      end
                      orb.pause(3)
                      for _, spark in ipairs(sparks) do landed = landed + (math.abs(spark.Position.y - 575) < 25 and 1 or 0) end
                      print(landed))",
                  "", "<Shape Type='Chain' Points='0 0, 0 600, 1280 600, 1280 0' Material='Ground'/>") ==
        std::to_string(count));
}

} // namespace orb::test
