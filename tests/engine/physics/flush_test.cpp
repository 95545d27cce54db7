#include "tests/support/terrain.h"

namespace orb::test {

namespace {

const std::string heavy = "Gravity='0 1500'";
const std::string torso = slab(-12, -20, 12, 20, "Elasticity='0'");

/// A floor at y = 600, in tiles of 32 px.
std::string tiled(const std::function<std::string(int x)>& tileAt) {
    std::string shapes;
    for (int x = 0; x < 1024; x += 32) {
        shapes += tileAt(x);
    }
    return shapes;
}

std::string boxAt(int x) {
    return slab(x, 600, x + 32, 632, x % 96 == 0 ? "Material='Ice'" : "Material='Ground'");
}

} // namespace

TEST_CASE("Nothing snags or hops where the Shapes of a floor meet flush") {
    const auto [kind, content, ground] = GENERATE(table<std::string, std::string, std::string>({
        {"boxes", "", tiled(boxAt)},
        {"boxes that overlap", "", tiled([](int x) { return slab(x, 600, x + 45, 620 + x % 96); })},
        {"one-way boxes", "",
         tiled([](int x) { return x % 96 == 0 ? boxAt(x) : slab(x, 600, x + 32, 608, "OneWay='true'"); })},
        {"boxes and Segments", "", tiled([](int x) {
             return x % 64 == 0
                        ? boxAt(x)
                        : fmt::format("<Shape Type='Segment' Position='{} 600' Size='{} 600'/>", x, x + 32);
         })},
        {"concave Polygons", "", tiled([](int x) {
             return fmt::format(
                 "<Shape Type='Polygon' Position='{} 600' Points='0 0, 32 0, 32 40, 16 20, 0 40'/>", x);
         })},
        {"Manual Bodies",
         tiled([](int x) { return square("", fmt::format("Position='{} 616' Manual='true'", x + 16), 32); }),
         ""},
    }));
    const std::string hero = GENERATE("Moment='Infinity'>" + torso, ">" + torso,
                                      std::string("><Shape Type='Circle' Size='20 0'/>"));
    CAPTURE(kind, hero);
    CHECK(printedBy(R"(for speed = 150, 2000, 97 do
                         hero.Position = {30, 580} hero.Velocity = {0, 0} orb.pause(0.3) hero.Velocity = {speed, 0}
                         for _ = 1, 900 * 60 // speed do
                           orb.pause(0)
                           assert(math.abs(hero.Position.y - 580) < 0.3 and #hero:contacts() > 0, "it hops at " .. speed)
                         end
                         assert(hero.Velocity.x > 0.99 * speed, "it snags at " .. speed)
                       end)",
                    content + "<Body Name='hero' Position='30 580' " + hero + "</Body>", ground,
                    heavy) == "");
}

TEST_CASE("A Body that presses on a wall of boxes falls as if it were free") {
    const std::string wall = tiled([](int y) { return slab(600, y, 632, y + 32); });
    const double y =
        numberFrom("for _ = 1, 60 do hero.Velocity = {" + GENERATE(as<std::string>(), "100", "300", "900") +
                       ", hero.Velocity.y} orb.pause(0) end print(hero.Position.y)",
                   "<Body Name='hero' Position='560 30' Moment='Infinity'>" + torso + "</Body>", wall, heavy);
    CHECK(y == Approx(30 + 1500 * 61.0 / 120).margin(30));
}

TEST_CASE("A real step and the side of a Shape beside one that is not solid still stop a Body") {
    const std::string ground = GENERATE(
        slab(0, 600, 300, 632) + slab(300, 597, 600, 632),
        slab(0, 600, 600, 632) + slab(200, 590, 300, 600, "CollisionLayers='2'") + slab(300, 590, 400, 600));
    CHECK(numberFrom("hero.Velocity = {300, 0} orb.pause(2) print(hero.Position.x)",
                     "<Body Name='hero' Position='30 580' Moment='Infinity'>" + torso + "</Body>", ground,
                     heavy) == Approx(288).margin(0.5));
}

TEST_CASE("A crate or a ball of 32 px fits a hole of 32 px") {
    const std::string it = GENERATE(
        square("it", "Position='116 500'", 32), square("it", "Position='116 584'", 32),
        std::string(
            "<Body Name='it' Position='116 500'><Shape Type='Circle' Size='16 0' Material='Wood'/></Body>"));
    CHECK(numberFrom("orb.pause(4) print(it.Position.y)", it,
                     slab(0, 600, 100, 696) + slab(132, 600, 300, 696) + slab(0, 696, 300, 728)) ==
          Approx(680).margin(0.3));
}

TEST_CASE("A tower that is drawn flush stands as it is drawn") {
    const auto [count, side, space] =
        GENERATE(table<int, int, std::string>({{20, 50, ""}, {20, 32, heavy}, {40, 16, ""}}));
    std::string crates;
    for (int i = 0; i < count; ++i) {
        crates += square(i + 1 == count ? "top" : "",
                         fmt::format("Position='640 {}'", 600 - side / 2 - side * i), side);
    }
    CHECK(numberFrom("local start = top.Position orb.pause(20) print((top.Position - start):length())",
                     crates, tiled(boxAt), space) < 1.5);
}

TEST_CASE("A ray meets a moving Body at its drawn outline") {
    CHECK(numberFrom("print(space:raycast({-100, 15.9}, {100, 15.9}).point.x)", square("it", "", 32)) ==
          Approx(-16).margin(0.001));
}

TEST_CASE("A Body of several pieces passes a one-way ledge or lands on it as a whole") {
    const std::string pieces =
        GENERATE(slab(-12, -40, 12, 0, "Elasticity='0'") + slab(-12, 0, 12, 40, "Elasticity='0'"),
                 slab(-12, -40, 12, -24, "Elasticity='0'") + slab(-12, 24, 12, 40, "Elasticity='0'"));
    const std::string ledge =
        GENERATE(slab(0, 500, 800, 508, "OneWay='true'"),
                 tiled([](int x) { return slab(x, 500, x + 32, 508, "OneWay='true'"); }),
                 std::string("<Shape Type='Segment' Position='0 500' Size='800 500' OneWay='true'/>"));
    const auto heightAfter = [&](int speed) {
        return numberFrom(
            fmt::format("hero.Velocity = {{90, {}}} orb.pause(2) print(hero.Position.y)", -speed),
            "<Body Name='hero' Position='400 710' Moment='Infinity'>" + pieces + "</Body>", ledge, heavy);
    };
    CHECK(heightAfter(790) > 710);
    CHECK(heightAfter(820) > 710);
    CHECK(heightAfter(950) == Approx(460).margin(0.3));
}

} // namespace orb::test
