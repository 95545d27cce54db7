#include "tests/support/course.h"

namespace orb::test {

TEST_CASE_METHOD(Course, "A Character runs at its Speed, stops, and takes a new Speed from a script") {
    build(hero());
    CHECK(faultsOf(R"(orb.pressKey('D') orb.pause(1) near(hero.Velocity.x, 300, 2)
        hero:behaviour('Character').Speed = 120 orb.pause(0.5) near(hero.Velocity.x, 120, 2)
        orb.releaseKey('D') orb.pause(0.3) near(hero.Velocity.x, 0, 0.1))") == "");
}

TEST_CASE_METHOD(Course, "A held jump reaches JumpHeight, a tap less, and neither bounces") {
    build(hero("JumpHeight='200'"));
    CHECK(faultsOf(R"(local from, top = hero.Position.y, math.huge
        local function note() top = math.min(top, hero.Position.y) end
        orb.pressKey('Space') watch(1.2, note) orb.releaseKey('Space') near(from - top, 200, 2)
        top = math.huge watch(0.5, note) near(top, from, 1)
        hold('Space', 0.05) watch(1, note) assert(from - top > 30 and from - top < 110, from - top))") == "");
}

TEST_CASE_METHOD(Course, "A jump may be a little late or a little early") {
    build(hero(), slab({0, 600, 300, 700}) + slab({0, 900, 2000, 990}));
    CHECK(faultsOf(R"(orb.pressKey('Right') repeat orb.pause(0) until hero.Position.x > 325
        orb.pressKey('Space') orb.pause(0.05) assert(hero.Velocity.y < -400, 'late')
        orb.releaseKey('Right') orb.pause(0.5) orb.releaseKey('Space')
        repeat orb.pause(0) until hero.Position.y > 840
        hold('Space', 0.2) assert(hero.Velocity.y < -200, 'early'))") == "");
}

TEST_CASE_METHOD(Course, "A Character stands on a slope, and keeps to it over a crest and downhill") {
    build(hero({}, {150, 510}), "<Shape Type='Polygon' Points='0 600, 300 450, 900 850, 0 850'/>");
    CHECK(
        faultsOf(
            R"(orb.pause(0.3) local from = hero.Position orb.pause(2) near((hero.Position - from):length(), 0, 0.5)
        orb.pressKey('Right')
        watch(2, function() assert(hero:probe(hero.Position, hero.Position + orb.vec(0, 40)), hero.Position.x) end)
        assert(hero.Position.x > 600))") == "");
}

TEST_CASE_METHOD(Course, "A Character slides down a wall that it presses against, and stays upright") {
    build(hero({}, {280, 300}), floorShape + slab({300, 0, 400, 600}, "Friction='5'"));
    CHECK(
        faultsOf(
            R"(hero.Position = {287, 200} hero.Velocity = {0, 0} hold('Right', 0.9) near(hero.Position.y, 580, 2) near(hero.Angle, 0, 0))") ==
        "");
}

TEST_CASE_METHOD(Course, "A Character drops through a OneWay ledge, and jumps back up through it") {
    build(hero({}, {100, 500}), floorShape + slab({0, 500, 300, 510}, "OneWay='true'"));
    CHECK(faultsOf(
              R"(near(hero.Position.y, 480, 2) hold('Down', 0.1) orb.pause(0.7) near(hero.Position.y, 580, 2)
        hold('Space', 1.2) near(hero.Position.y, 480, 2))") == "");
}

TEST_CASE_METHOD(Course, "A Character climbs a Ladder, hangs on it, and steps off at the top") {
    build(hero(),
          floorShape + slab({80, 300, 120, 600}, "", behaviour("Ladder")) + slab({120, 300, 600, 600}));
    CHECK(
        faultsOf(
            R"(hold('Up', 0.5) orb.pause(0.1) local y = hero.Position.y near(y, 490, 12) orb.pause(1) near(hero.Position.y, y, 0.5)
        hold('Up', 2) hold('Right', 0.5) orb.pause(0.5) near(hero.Position.y, 280, 2))") == "");
}

TEST_CASE_METHOD(Course, "A Character pushes a crate") {
    build(hero() + block("crate", {200, 575}, {50, 50}));
    CHECK(faultsOf(R"(hold('Right', 2) assert(orb.find('crate').Position.x > 400))") == "");
}

TEST_CASE_METHOD(Course, "A Character walks up a low step but not a high one") {
    build(hero(), floorShape + slab({300, 594, 900, 600}) + slab({500, 570, 900, 600}));
    CHECK(faultsOf(R"(hold('Right', 2) near(hero.Position.x, 488, 2) near(hero.Position.y, 574, 2))") == "");
}

TEST_CASE_METHOD(Course, "AirJumps gives a second jump and no third") {
    build(hero("AirJumps='1' JumpHeight='100'"));
    CHECK(faultsOf(R"(local from, top = hero.Position.y, math.huge
        local function note() top = math.min(top, hero.Position.y) end
        for _ = 1, 3 do orb.pressKey('Space') watch(0.35, note) orb.releaseKey('Space') orb.pause(0) end
        near(from - top, 200, 6))") == "");
}

TEST_CASE_METHOD(Course, "WallJump throws a Character away from a wall") {
    build(hero("WallJump='true'", {280, 600}), floorShape + slab({300, 0, 400, 600}));
    CHECK(faultsOf(R"(orb.pressKey('Right') hold('Space', 0.6) orb.pause(0) hold('Space', 0.1)
        assert(hero.Velocity.x < -200 and hero.Velocity.y < -300))") == "");
}

TEST_CASE_METHOD(Course, "A Character rides a lift up and down without leaving it") {
    build(hero() + block("lift", {100, 610}, {120, 20}, behaviour("Mover", "By='200 -300' Speed='250'")), "");
    CHECK(faultsOf(R"(local lift = orb.find('lift') local gap = hero.Position - lift.Position
        watch(6, function() near((hero.Position - lift.Position - gap):length(), 0, 10) end))") == "");
}

TEST_CASE_METHOD(Course, "A Character chooses its Clips, and faces where it goes") {
    build(
        block("hero", {100, 579}, {24, 40},
              behaviour("Character") +
                  "<Sprite Name='look' Size='9 9' Frames='4 1'><Clip Name='idle' Cells='0'/><Clip Name='run' "
                  "Cells='1'/><Clip Name='jump' Cells='2'/><Clip Name='fall' Cells='3'/></Sprite>"));
    CHECK(faultsOf(R"(local look = orb.find('look') assert(look.Playing == 'idle')
        hold('Left', 0.1) assert(look.Playing == 'run' and look.FlipHorizontal)
        orb.pressKey('Space') orb.pause(0.2) assert(look.Playing == 'jump') orb.pause(0.5) assert(look.Playing == 'fall'))") ==
          "");
}

TEST_CASE_METHOD(Course, "A Character that falls into nothing is sent back") {
    build(hero(), slab({0, 600, 200, 700}));
    CHECK(faultsOf(R"(hold('Right', 0.8) orb.pause(2.5) near(hero.Position.x, 100, 1))") == "");
}

TEST_CASE_METHOD(Course, "With no gravity a Character walks in four directions") {
    build(block("hero", {100, 300}, {24, 40}, behaviour("Character"), "GravityScale='0'"));
    CHECK(faultsOf(R"(hold('Up', 0.5) orb.pause(0.5) near(hero.Position.y, 150, 6))") == "");
}

} // namespace orb::test
