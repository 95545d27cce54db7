#include "engine/project/project.h"
#include "engine/robot/explorer.h"
#include "engine/timeline/timeline.h"
#include "tests/support/course.h"

namespace orb::test {
namespace {

using robot::Finding;

std::string goalAt(double x, double y = 600) {
    return slab({x - 20, y - 60, x + 20, y}, "Name='Goal' Sensor='true'", behaviour("Goal"));
}

struct Expedition : Scripted {
    static std::string xmlOf(const std::string& ground, const std::string& player) {
        return "<World CameraTarget='1000001'><Physics Gravity='0 1500'/><Layer><WorldSpace><StaticBody>" +
               ground + "</StaticBody>" + player + "</WorldSpace></Layer></World>";
    }

    static std::string walker(const std::string& content = behaviour("Character")) {
        return block("hero", {100, 579}, {24, 40}, content, "ID='1000001' Moment='Infinity'");
    }

    /// A number of attempts bounds the search, so that no outcome depends on the clock.
    robot::Report explore(const std::string& ground, const std::string& player = walker(),
                          robot::Explorer::Options options = {}) {
        folder.write("project.xml", "<Project/>");
        world = worldFrom(xmlOf(ground, player));
        options.seconds = 1000;
        options.mostAttempts = std::min<std::int64_t>(options.mostAttempts, 250);
        robot::Explorer explorer({world}, setup(), options);
        explorer.run();
        return explorer.report();
    }

    ScriptSetup setup() const { return {{folder / "", builtInFolder()}, "a.world.xml", timePerStep}; }

    std::string outcomeOfTest(const robot::Report& report, const World& played) {
        runtime.emplace(played, setup());
        runtime->startTest("way.lua", testScriptOf(report, "a.world.xml", "way.lua"));
        while (!runtime->hasQuit() && !runtime->hasReached(60)) {
            runtime->step();
        }
        return said() + (runtime->hasQuit() ? "" : " and never ended");
    }

    static std::vector<Finding> findingsOf(const robot::Report& report, Finding::What what) {
        std::vector<Finding> found;
        std::ranges::copy_if(report.findings, std::back_inserter(found),
                             [&](const Finding& each) { return each.what == what; });
        return found;
    }

    Vec2 endOf(const robot::Report& report, const robot::Trail& trail) const {
        Timeline timeline(world, setup(), robot::inputsOf(trail, report.keys));
        while (timeline.position() < robot::stepsOf(trail) + robot::idleSteps) {
            timeline.step();
        }
        return named(timeline.world(), "hero").position;
    }

    World world;
};

const std::string twoIslands = slab({0, 600, 400, 700}) + slab({620, 600, 1100, 700});

} // namespace

TEST_CASE_METHOD(Expedition,
                 "The robot's way over a gap is short, and its test fails once the gap is too wide") {
    const robot::Report report = explore(twoIslands + goalAt(1000));
    REQUIRE(report.way);
    CHECK(report.waySeconds < 3.6);
    CHECK(report.way->size() <= 5);
    CHECK(outcomeOfTest(report, world) == "");
    const std::string wider = slab({0, 600, 400, 700}) + slab({900, 600, 1100, 700}) + goalAt(1000);
    CHECK_THAT(outcomeOfTest(report, worldFrom(xmlOf(wider, walker()))), Catch::Contains("px from Goal"));

    const robot::Report after = explore(
        wider, walker(), {.mostAttempts = 60, .earlier = std::make_shared<const robot::Report>(report)});
    CHECK_FALSE(after.way);
    CHECK(after.brokenWays == std::vector<std::string>{"Goal"});
    CHECK_THAT(verdictOf(after), Catch::StartsWith("Found no way") && Catch::Contains("60 attempts") &&
                                     Catch::Contains("within"));
}

TEST_CASE_METHOD(Expedition, "One seed gives the same way however the threads run") {
    const robot::Explorer::Options options{.seed = 7, .threads = 2, .mostAttempts = 60};
    const robot::Report first = explore(twoIslands + goalAt(1000), walker(), options);
    REQUIRE(first.way);
    CHECK(first.way == explore(twoIslands + goalAt(1000), walker(), options).way);
}

TEST_CASE_METHOD(Expedition,
                 "The robot finds a game's own keys, and fetches a key that only a script knows of") {
    const std::string script =
        on("OnUpdate", "self.Velocity = {(orb.keyDown('L') and 300 or 0) - (orb.keyDown('J') and 300 or 0), "
                       "self.Velocity.y}") +
        on("OnKey", "if key == 'U' and hasKey and orb.find('gate') then orb.find('gate'):release() end");
    const robot::Report report =
        explore(slab({-900, 600, 900, 700}) +
                    slab({-620, 500, -600, 600}, "Sensor='true'", on("OnCollide", "hasKey = true")) +
                    slab({400, 0, 440, 600}, "Name='gate'") + goalAt(700),
                walker(script), {.tidyingSeconds = 0});
    REQUIRE(report.way);
    CHECK(outcomeOfTest(report, world) == "");
}

TEST_CASE_METHOD(Expedition, "The robot goes on through a Goal to the last world") {
    folder.write("b.world.xml",
                 xmlOf(floorShape + slab({580, 540, 620, 600}, "Name='End'", behaviour("Goal")), walker()));
    const std::string first =
        floorShape + slab({380, 540, 420, 600}, "Name='Door'", behaviour("Goal", "World='b.world.xml'"));
    const robot::Report through = explore(first, walker(), {.mostAttempts = 80});
    const robot::Report toDoor = explore(first, walker(), {.aim = {"Door"}, .mostAttempts = 80});
    REQUIRE((through.way && toDoor.way));
    CHECK(through.waySeconds > toDoor.waySeconds + 1);
    CHECK(outcomeOfTest(through, world) == "");
    CHECK(outcomeOfTest(toDoor, world) == "");
}

TEST_CASE_METHOD(
    Expedition,
    "The robot marks what it never reached, a trap, a fall, a wall and an error, each with its run") {
    const std::string ground =
        slab({0, 600, 300, 700}) + slab({300, 900, 500, 950}) + slab({280, 700, 300, 950}) +
        slab({500, 600, 1000, 950}) + slab({90, 0, 110, 20}, "Name='high'", behaviour("Collectible")) +
        slab({190, 560, 210, 580}, "Name='low'", behaviour("Collectible")) +
        slab({900, 560, 910, 600}, "Sensor='true'", on("OnCollide", "error('oops')")) +
        slab({690, 560, 700, 600}, "Sensor='true'", on("OnCollide", "other.Parent.Position = {742, 579}")) +
        slab({712, 0, 716, 600});
    const robot::Report report = explore(ground, walker(on("OnUpdate", R"(local stands = false
        for _, contact in ipairs(self:contacts()) do stands = stands or contact.normal.y > 0.6 end
        self.Velocity = {(orb.keyDown('Right') and 300 or 0) - (orb.keyDown('Left') and 300 or 0), stands and orb.keyDown('Space') and -680 or self.Velocity.y})")));
    const std::vector<Finding> unreached = findingsOf(report, Finding::What::Unreached);
    CHECK(std::ranges::count(unreached, "\"high\" was not reached", &Finding::text) == 1);
    CHECK(std::ranges::count(unreached, "\"low\" was not reached", &Finding::text) == 0);
    CHECK(findingsOf(report, Finding::What::LeftWorld).at(0).position.x < 0);
    CHECK_THAT(findingsOf(report, Finding::What::Error).at(0).text, Catch::Contains("oops"));
    const std::vector<Finding> traps = findingsOf(report, Finding::What::Trap);
    REQUIRE(traps.size() == 1);
    CHECK(Rect{300, 800, 500, 900}.contains(endOf(report, traps[0].lead.trail())));
    const robot::Reach& reach = report.reached.at(report.reached.size() / 2);
    CHECK(robot::cellAt(endOf(report, reach.lead.trail()), robot::Reach::side) == reach.cell);
}

TEST_CASE_METHOD(
    Expedition,
    "A player that a script pushes through a wall is marked, and a fall that the game handles is not") {
    const robot::Report pushed = explore(
        floorShape + slab({300, 0, 302, 600}),
        walker(on("OnUpdate", "if orb.keyDown('Right') then self:move(30, 0) end")), {.mostAttempts = 20});
    CHECK(findingsOf(pushed, Finding::What::ThroughWall).at(0).position.x == Approx(300).margin(31));
    const robot::Report caught = explore(twoIslands, walker(), {.mostAttempts = 60});
    CHECK(caught.findings.empty());
}

TEST_CASE_METHOD(Expedition, "A pit beside the way is found to be a trap") {
    const robot::Report report = explore(slab({0, 600, 300, 950}) + slab({300, 900, 400, 950}) +
                                         slab({400, 600, 1600, 950}) + goalAt(1500));
    REQUIRE(report.way);
    const std::vector<Finding> traps = findingsOf(report, Finding::What::Trap);
    REQUIRE(traps.size() == 1);
    CHECK(Rect{300, 800, 400, 900}.contains(traps[0].position));
}

TEST_CASE_METHOD(Expedition, "The route breaks where the game moves the player") {
    const std::string portal =
        slab({300, 0, 310, 600}, "Sensor='true'", on("OnCollide", "other.Parent.Position = {600, 579}"));
    const robot::Report report = explore(slab({0, 600, 1000, 700}) + portal + goalAt(900));
    REQUIRE(report.route.size() == 2);
    CHECK(report.route[0].back().x < 320);
    CHECK(report.route[1].front().x > 590);
}

TEST_CASE("The robot wins a game with the mouse, and drives a vehicle") {
    const auto [project, goal] =
        GENERATE(std::pair("samples/slingshot", "All down!"), std::pair("templates/driving", ""));
    const fs::path file = startWorldOf(builtInFolder() / project).value();
    const World world = *loadWorld(file).world;
    const ScriptSetup setup{{rootFolderOf(file), builtInFolder()}, file.string(), std::chrono::seconds(60)};
    CHECK(robot::isKnownAim({goal}, world, setup.assets));
    CHECK_FALSE(robot::isKnownAim({"Gaol"}, world, setup.assets));
    robot::Explorer explorer({world}, setup,
                             {.aim = {goal}, .seconds = 1000, .mostAttempts = 600, .tidyingSeconds = 0});
    explorer.run();
    REQUIRE(explorer.report().way);
    Runtime runtime(world, setup);
    runtime.startTest("way.lua", testScriptOf(explorer.report(), "", ""));
    while (!runtime.hasQuit() && !runtime.hasReached(200)) {
        runtime.step();
    }
    CHECK(runtime.hasQuit());
    CHECK(runtime.takeMessages().empty());
}

} // namespace orb::test
