#include "engine/check/check.h"
#include "engine/project/project.h"
#include "tests/support/course.h"

namespace orb::test {

TEST_CASE_METHOD(Course, "A Mover goes there and back, and waits at each end") {
    build(block("lift", {0, 0}, {20, 20}, behaviour("Mover", "By='200 0' Speed='200' Wait='0.5'")));
    CHECK(faultsOf(R"(local lift = orb.find('lift') near(lift.Position.x, 100, 4)
        orb.pause(0.75) near(lift.Position.x, 200, 0.1) orb.pause(0.75) near(lift.Position.x, 100, 5) near(lift.Position.y, 0, 0.1))") ==
          "");
}

TEST_CASE_METHOD(Course, "A Mover eases, goes once, and returns when it is stopped") {
    build(block("lift", {0, 0}, {20, 20},
                behaviour("Mover", "By='0 200' Speed='200' Mode='Once' Easing='In' Returns='true'")));
    CHECK(faultsOf(R"(local lift = orb.find('lift') near(lift.Position.y, 50, 4)
        orb.pause(2) near(lift.Position.y, 200, 0.1) lift:stop() orb.pause(1.5) near(lift.Position.y, 0, 0.1))") ==
          "");
}

TEST_CASE_METHOD(Course, "A Mover goes round a Path") {
    build(block("lift", {0, 0}, {20, 20}, behaviour("Mover", "Path='#2000007' Speed='400' Mode='Round'")),
          slab({0, 0, 200, 200}, "ID='2000007' Sensor='true'"));
    CHECK(faultsOf(R"(local lift = orb.find('lift') near((lift.Position - orb.vec(200, 0)):length(), 0, 8)
        orb.pause(0.5) near((lift.Position - orb.vec(200, 200)):length(), 0, 8) orb.pause(1.5) near((lift.Position - orb.vec(200, 0)):length(), 0, 8))") ==
          "");
}

TEST_CASE_METHOD(Course, "A Driver drives wheels that have no motor yet, both ways") {
    build(block("hero", {300, 540}, {120, 20}, behaviour("Driver"), "ID='1000001' Mass='4'") +
          ball("back", "ID='1000002' Position='250 580'") + ball("front", "ID='1000003' Position='350 580'") +
          "<Joint Type='Wheel' BodyA='1000001' BodyB='1000002' Position='-50 40' Size='0 0' "
          "Collide='false'/><Joint Type='Wheel' BodyA='1000001' BodyB='1000003' Position='50 40' Size='0 0' "
          "Collide='false'/>");
    CHECK(
        faultsOf(
            R"(near(hero.Position.x, 300, 2) hold('Right', 2) assert(hero.Velocity.x > 200) hold('Left', 2) assert(hero.Velocity.x < -200))") ==
        "");
}

TEST_CASE_METHOD(Course, "A Driver on a Joint turns it at its MotorSpeed") {
    build(ball("wheel", "ID='1000001' Position='0 0'") +
          "<Joint Type='Pivot' BodyA='1000000' BodyB='1000001' MotorSpeed='90' MotorForce='1e6'><Behaviour "
          "Type='Driver'/></Joint>");
    CHECK(
        faultsOf(
            R"(local wheel = orb.find('wheel') near(wheel.AngularVelocity, 0, 0.1) hold('Right', 0.5) near(wheel.AngularVelocity, 90, 0.5) hold('Left', 0.5) near(wheel.AngularVelocity, -90, 0.5))") ==
        "");
}

TEST_CASE_METHOD(Course, "A Patrol turns at a wall and at an edge") {
    build(block("foe", {200, 585}, {30, 30}, behaviour("Patrol", "Speed='200'")),
          slab({0, 600, 400, 700}) + slab({0, 400, 100, 600}));
    CHECK(faultsOf(R"(local foe, least, most = orb.find('foe'), math.huge, 0
        watch(6, function() least, most = math.min(least, foe.Position.x), math.max(most, foe.Position.x) end)
        near(least, 115, 3) near(most, 385, 6) near(foe.Position.y, 585, 2))") == "");
}

TEST_CASE_METHOD(Course, "A Patrol hurts from the side, and is stomped from above") {
    build(hero() + block("foe", {300, 585}, {30, 30}, behaviour("Patrol", "Speed='0'")));
    CHECK(
        faultsOf(
            R"(local foe = orb.find('foe') hold('Right', 0.7) orb.pause(0.2) assert(hero.Position.x < 160 and foe.Alive)
        hero.Position = {foe.Position.x, 500} orb.pause(0.35) assert(not foe.Alive and hero.Velocity.y < 0))") ==
        "");
}

TEST_CASE_METHOD(Course, "A Collectible counts once, and a Text shows the count") {
    build(
        hero() + block("crate", {300, 575}, {10, 10}),
        floorShape +
            slab({290, 560, 310, 600}, "Name='gem'", behaviour("Collectible", "Counter='gems' Amount='5'")) +
            "<Sprite Name='score' Size='9 9' Text='Gems {gems} {}'/>");
    CHECK(faultsOf(R"(assert(orb.find('score').Text == 'Gems 0 {}') assert(orb.find('gem'))
        hold('Right', 1) hold('Left', 1) assert(orb.counter('gems') == 5 and not orb.find('gem'))
        assert(orb.find('score').Text == 'Gems 5 {}'))") == "");
}

TEST_CASE_METHOD(Course, "A Hazard sends the player to the start, and then to the Checkpoint") {
    build(hero({}, {300, 600}), floorShape + slab({0, 580, 100, 600}, "", behaviour("Hazard")) +
                                    slab({490, 500, 510, 600}, "", behaviour("Checkpoint")) +
                                    slab({800, 580, 900, 600}, "", behaviour("Hazard")));
    CHECK(faultsOf(R"(hold('Left', 0.7) orb.pause(0.2) assert(hero.Position.x > 250)
        orb.pressKey('Right') repeat orb.pause(0) until hero.Position.x > 700
        repeat orb.pause(0) until hero.Position.x < 700 near(hero.Position.x, 500, 10))") == "");
}

TEST_CASE_METHOD(Course, "A Goal loads its World, and counters go with the player") {
    folder.write("b.world.xml", levelXml("<Body Name='there'/>"));
    build(hero(), floorShape + slab({290, 500, 310, 600}, "", behaviour("Goal", "World='b.world.xml'")));
    CHECK(
        faultsOf(
            R"(orb.setCounter('coins', 3) hold('Right', 1) assert(orb.find('there') and orb.counter('coins') == 3))") ==
        "");
}

TEST_CASE_METHOD(Course, "A Spawner makes its prefab on a timer, up to Most") {
    build("", floorShape + slab({290, 0, 310, 20}, "", behaviour("Spawner", "Every='1' Most='3'")));
    CHECK(
        faultsOf(
            R"(local function count() return #orb.getElements('//Body') end assert(count() == 1) orb.pause(1) assert(count() == 2) orb.pause(4) assert(count() == 3))") ==
        "");
}

TEST_CASE_METHOD(Course, "A Launcher shoots away from the pull, until its Shots are gone") {
    build("", slab({290, 290, 310, 310}, "", behaviour("Launcher", "Shots='1'")));
    CHECK(faultsOf(R"(for _ = 1, 2 do
          orb.moveMouse(0, 0) orb.pause(0) local origin = space:mouse()
          orb.moveMouse(300 - origin.x, 300 - origin.y) orb.pressKey('MouseLeft') orb.pause(0.1)
          orb.moveMouse(240 - origin.x, 300 - origin.y) orb.pause(0.1) orb.releaseKey('MouseLeft') orb.pause(0.05)
        end
        assert(#orb.getElements('//Body') == 1 and orb.counter('shots') == 0) near(orb.find('Ball').Velocity.x, 450, 5))") ==
          "");
}

TEST_CASE_METHOD(Course, "A Launcher as a Cannon fires along its Angle") {
    build("", slab({290, 290, 310, 310}, "",
                   behaviour("Launcher", "Mode='Cannon' Input='use' Angle='180' Speed='500'")));
    CHECK(faultsOf(R"(hold('E', 0.05) near(orb.find('Ball').Velocity.x, -500, 5))") == "");
}

TEST_CASE_METHOD(Course, "A Trigger signals as its Mode says") {
    const auto [mode, counts] =
        GENERATE(std::pair("Plate", "2, 2"), std::pair("Switch", "1, 1"), std::pair("Once", "1, 0"));
    build(hero(), floorShape + slab({200, 590, 240, 600}, "Sensor='true'",
                                    behaviour("Trigger", fmt::format("Mode='{}'", mode)) +
                                        "<Wire When='Signal' Signal='On' Do='Count' Counter='on'/><Wire "
                                        "When='Signal' Signal='Off' Do='Count' Counter='off'/>"));
    CHECK(faultsOf(fmt::format("hold('Right', 1) hold('Left', 1.2) local on, off = {} "
                               "near(orb.counter('on'), on, 0) near(orb.counter('off'), off, 0)",
                               counts)) == "");
}

TEST_CASE_METHOD(Course, "A project's own Behaviour declares its parameters and is run") {
    folder.write("behaviours/Spinner.lua",
                 R"(local Spinner = orb.behaviour{on = "Body", {"Rate", 10, unit = "°/s", max = 99}}
        function Spinner:OnUpdate() self.Element.AngularVelocity = self.Rate end
        return Spinner)");
    build(block("hero", {}, {9, 9}, behaviour("Spinner", "Rate='45'"), "Manual='true'"));
    CHECK(
        faultsOf(
            R"(near(hero.AngularVelocity, 45, 0.01) assert(not pcall(function() hero:behaviour('Spinner').Rate = 100 end))
        hero:stop() hero.AngularVelocity = 0 orb.pause(0.1) near(hero.AngularVelocity, 0, 0))") == "");
}

TEST_CASE_METHOD(Course, "A project's actions replace the usual keys") {
    folder.write("project.xml", "<Project/>");
    REQUIRE(setActions(folder / "", withUsualActions({{"right", "L PadB"}})));
    runtime.emplace(worldFrom(levelXml(hero(), floorShape)),
                    ScriptSetup{{folder / "", builtInFolder()}, "a.world.xml", timePerStep});
    CHECK(faultsOf("hold('Right', 0.3) near(hero.Position.x, 100, 1) hold('PadB', 0.5) "
                   "assert(hero.Position.x > 200)") == "");
    CHECK_FALSE(setActions(folder / "", {{"dash", "Shfit"}}));
}

TEST_CASE("check names what is wrong with a Behaviour or a Wire") {
    const auto [content, wanted] =
        GENERATE(std::pair("<Behaviour Type='Charcter'/>", "Character"),
                 std::pair("<Behaviour Type='Character' Sped='3'/>", "Speed"),
                 std::pair("<Behaviour Type='Character' Speed='fast'/>", "Speed"),
                 std::pair("<Wire When='Press' Input='jmup' Do='Hide'/>", "jmup"),
                 std::pair("<Wire When='Begin' Do='Hide' To='1000099'/>", "1000099"),
                 std::pair("<Wire When='Begin' Do='PlaySound' Sound='none.wav'/>", "none.wav"));
    const Assets assets{{}, builtInFolder()};
    const Reading reading = readWorldIn(assets, levelXml(block("it", {}, {9, 9}, content)));
    std::string all;
    for (const Problems& problems :
         {reading.problems, reading.world ? checkWorld(*reading.world, assets) : Problems()}) {
        for (const Problem& problem : problems) {
            all += describe(problem, "a") + '\n';
        }
    }
    CHECK_THAT(all, Catch::Contains(wanted));
}

TEST_CASE("Each template plays with no error, and needs no script") {
    for (const fs::path& file :
         worldsIn(builtInFolder() / "templates" / GENERATE("platformer", "driving", "puzzle") / "worlds")) {
        const World world = *loadWorld(file).world;
        CHECK(std::ranges::all_of(world.elements(),
                                  [](const ElementPtr& element) { return element->events.empty(); }));
        Runtime runtime(world, {{rootFolderOf(file), builtInFolder()}, "a.world.xml"});
        runtime.send(KeyChange{"Right", true});
        while (!runtime.hasReached(3)) {
            runtime.step();
        }
        CHECK(runtime.takeMessages().empty());
    }
}

TEST_CASE("The driving template's car stops at the flag, and its camera can follow a longer track") {
    const fs::path file = builtInFolder() / "templates/driving/worlds/hills.world.xml";
    Runtime runtime(*loadWorld(file).world, {{rootFolderOf(file), builtInFolder()}, "a.world.xml"});
    runtime.send(KeyChange{"Right", true});
    while (!runtime.hasReached(20)) {
        runtime.step();
    }
    const World world = runtime.world();
    CHECK(named(world, "Banner").visible);
    CHECK(named(world, "Car").position.x == Approx(named(world, "Flag").position.x).margin(600));
    CHECK(world.settings.cameraBounds->right >= 50'000);
}

} // namespace orb::test
