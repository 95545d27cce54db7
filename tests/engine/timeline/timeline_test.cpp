#include "engine/platform/process.h"
#include "engine/timeline/forecast.h"
#include "engine/timeline/test_script.h"
#include "engine/xml/world_writer.h"
#include "tests/support/scripted.h"

namespace orb::test {

namespace {

std::vector<fs::path> sampleWorlds() {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(builtInFolder() / "samples")) {
        if (entry.path().string().ends_with(worldSuffix)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

ScriptSetup setupFor(const fs::path& file) {
    return {{rootFolderOf(file), builtInFolder()}, file.filename().string(), std::chrono::seconds(60)};
}

/// Runs right, jumps and clicks. `Run` is a Timeline or a Runtime.
template <class Run, class Give>
void playByHand(Run& run, int steps, const Give& give) {
    for (int step = 0; step < steps; ++step) {
        if (step == 5 || step == 170) {
            give(KeyChange{"Right", step == 5});
        } else if (step % 50 == 20 || step % 50 == 35) {
            give(KeyChange{"Space", step % 50 == 20});
        } else if (step == 60 || step == 90) {
            give(MouseMove{{300.0 - step, 500}});
            give(KeyChange{"MouseLeft", step == 60});
        }
        run.step();
    }
}

void playByHand(Timeline& timeline, int steps) {
    playByHand(timeline, steps, [&](const Input& input) { timeline.give(input); });
}

void playTo(Timeline& timeline, std::int64_t step) {
    while (timeline.position() < step) {
        timeline.step();
    }
}

/// What the test script says, which is nothing if it passes.
std::string verdictOf(const std::string& script, const World& world, const ScriptSetup& setup) {
    Runtime runtime(world, setup);
    runtime.startTest("run.lua", script);
    while (!runtime.hasQuit() && !runtime.hasReached(20)) {
        runtime.step();
    }
    runtime.finishTest();
    std::string said;
    for (const Message& message : runtime.takeMessages()) {
        said += message.isError ? message.text : "";
    }
    return said;
}

const std::string spawner =
    on("OnLoad", "orb.pause(0.5) self:create('Body', {Name = 'new'}) orb.find('sign').Text = 'late' "
                 "orb.find('sign').Color = {1, 0, 0, 1} "
                 "orb.pause(0.5) orb.find('old'):release()");

World changingWorld() {
    return level(spawner + ball("old", "Position='100 100'"),
                 floorShape + "<Sprite Name='sign' Text='early'/>");
}

} // namespace

TEST_CASE(
    "Timeline: on every sample, scrubbing back and resuming ends bit for bit where an unbroken run does") {
    const fs::path file = GENERATE(from_range(sampleWorlds()));
    CAPTURE(file);
    const World world = loadWorld(file).world.value();
    Runtime unbroken(world, setupFor(file));
    playByHand(unbroken, 240, [&](const Input& input) { unbroken.send(input); });
    for (int step = 0; step < 60; ++step) {
        unbroken.step();
    }

    Timeline timeline(world, setupFor(file));
    playByHand(timeline, 240);
    for (const int step : {200, 10, 75}) {
        timeline.seek(step);
        timeline.world();
    }
    playTo(timeline, 300);
    CHECK(writeWorld(timeline.world()) == writeWorld(unbroken.world()));
}

TEST_CASE("Timeline: a scrub shows what was spawned, released, written and coloured") {
    const std::size_t budget = GENERATE(as<std::size_t>(), Recording::usualBudget, 40'000);
    Timeline timeline(changingWorld(), {}, {}, budget);
    std::vector<Vec2> places;
    while (timeline.position() < 300) {
        places.push_back(timeline.position() < 55 ? named(timeline.world(), "old").position : Vec2{});
        timeline.step();
    }
    CHECK(timeline.recording().bytes() <= budget);
    for (const int step : {50, 10, 290, 0, 40}) {
        timeline.seek(step);
        const World& world = timeline.world();
        const auto shown = static_cast<std::size_t>(timeline.position());
        CAPTURE(shown);
        CHECK(world.bodiesNamed("new").size() == (shown > 30 ? 1 : 0));
        CHECK(named(world, "sign").as<Sprite>().text == (shown > 30 ? "late" : "early"));
        CHECK(named(world, "sign").as<Sprite>().color.green == (shown > 30 ? 0 : 1));
        CHECK((shown > 60 ? world.bodiesNamed("old").empty()
                          : named(world, "old").position == Near{places[shown], 0.02}));
    }
}

TEST_CASE("Timeline: a scrub shows a Constraint on the Body that it held then") {
    const World world = worldFrom(
        R"(<World><Physics><Constraint Type="Hinge" A="a" B="b"/></Physics><Layer><WorldSpace>)" +
        ball("a", "Position='0 0'") + ball("b", "Position='90 0'") + "</WorldSpace></Layer></World>");
    Timeline timeline(world, {});
    playTo(timeline, 5);
    timeline.give(Evaluate{"local old = orb.find('b') old:clone().Name = 'b' old:release()"});
    playTo(timeline, 10);
    REQUIRE(named(timeline.world(), "b").id != named(world, "b").id);
    for (int step = 9; step > 0; --step) {
        timeline.seek(step);
        REQUIRE(timeline.ties().size() == 1);
        CHECK(timeline.ties().front().as<Joint>().bodyB == named(timeline.world(), "b").id);
    }
}

TEST_CASE("Timeline: new input replaces what was to come, and lets go of the recorded keys") {
    Timeline timeline(level(on("OnKey", "print(key, down)")), {});
    playByHand(timeline, 200);
    timeline.takeMessages();
    timeline.seek(10);
    timeline.give(KeyChange{"A", true});
    CHECK(timeline.recording().lastStep() == 10);
    playTo(timeline, 200);
    const std::vector<Message> said = timeline.takeMessages();
    REQUIRE(said.size() == 2);
    CHECK(said[0].text == "Right\tfalse");
    CHECK(said[1].text == "A\ttrue");
}

TEST_CASE("Timeline: a replay has each script as it was, and each live change at its step") {
    const Scratch folder;
    const fs::path script = folder.write("push.lua", "return function(self) self.Velocity = {10, 0} end");
    const World world =
        level(ball("a", "", "<Event Name='OnUpdate' File='push.lua'/>") + ball("b", "Position='0 -100'"));
    Timeline timeline(world, {{folder / "", {}}});
    playTo(timeline, 30);
    folder.write(script, "return function(self) self.Velocity = {-50, 0} end");
    timeline.give(Reload{script});
    timeline.give(Tune{{{Tweak::Scope::Element, named(world, "b").id, {}, "GravityScale", -1.0}}});
    playTo(timeline, 120);
    const std::string first = writeWorld(timeline.world());
    CHECK(named(timeline.world(), "b").as<Body>().velocity.y < 0);
    timeline.seek(5);
    playTo(timeline, 120);
    CHECK(writeWorld(timeline.world()) == first);
}

TEST_CASE("Timeline: hits and breaks and errors get marks") {
    Timeline timeline(
        level(on("OnLoad", "orb.pause(2) error('late')") + ball("a", "Position='100 300' Toughness='50'"),
              floorShape),
        {});
    playTo(timeline, 150);
    std::map<Mark::What, std::int64_t> steps;
    for (const Mark& mark : timeline.recording().marks()) {
        steps[mark.what] = mark.step;
    }
    CHECK(steps.at(Mark::What::Hit) == Approx(64).margin(2));
    CHECK(steps.at(Mark::What::Break) == steps.at(Mark::What::Hit));
    CHECK(steps.at(Mark::What::Error) == 121);
}

TEST_CASE("Timeline: on every sample a saved run passes, and it fails once the ground is removed") {
    const fs::path file = GENERATE(from_range(sampleWorlds()));
    CAPTURE(file);
    World world = loadWorld(file).world.value();
    Timeline timeline(world, setupFor(file));
    playByHand(timeline, 240);
    const std::string script = testScriptOf(timeline, "a", "b").value();
    CAPTURE(script);
    CHECK(verdictOf(script, world, setupFor(file)) == "");

    for (const Element* shape : allOf(world, Kind::Shape)) {
        if (world.at(shape->parent).is<StaticBody>()) {
            Element hollow = *shape;
            hollow.as<Shape>().collisionMask = LayerSet{};
            world.put(std::move(hollow));
        }
    }
    for (const Element* map : allOf(world, Kind::TileMap)) {
        Element hollow = *map;
        hollow.as<TileMap>().collision = TileCollision::None;
        world.put(std::move(hollow));
    }
    CHECK(verdictOf(script, world, setupFor(file)) != "");
}

TEST_CASE("Timeline: a saved run fails once one platform is removed, and keeps users' text as text") {
    const std::string hero =
        ball("a &quot;]] \\", "Position='100 180'", on("OnKey", "self.Velocity = {down and 200 or 0, 0}"));
    const std::string platform =
        "<Shape Type='Polygon' Points='0 200, 900 200, 900 220, 0 220' Elasticity='0'/>";
    Timeline timeline(level(hero, floorShape + platform), {});
    timeline.step();
    timeline.give(KeyChange{"Right", true});
    playTo(timeline, 90);
    const std::string script = testScriptOf(timeline, "a\nb", "c").value();
    CHECK_THAT(script, Catch::Contains("at(2) orb.pressKey(\"Right\")"));
    CHECK(verdictOf(script, level(hero, floorShape + platform), {}) == "");
    CHECK_THAT(verdictOf(script, level(hero, floorShape), {}), Catch::Contains("a \"]] \\ ended at"));
}

TEST_CASE("Timeline: a run with a grab or a live change is not saved as a test") {
    const World world = changingWorld();
    Timeline timeline(world, {});
    timeline.give(
        GENERATE_REF(Input(Grab{named(world, "old").id, {}}), Input(Tune{}), Input(Evaluate{"x = 1"})));
    playTo(timeline, 20);
    CHECK_FALSE(testScriptOf(timeline, "a", "b"));
}

TEST_CASE("Timeline: a forecast runs no script") {
    const World world = level(ball("a", "Position='100 100'", on("OnLoad", "self:release()")) +
                                  ball("still", "Position='300 580'"),
                              floorShape);
    const std::vector<Trail> trails = trailsOf(world, {named(world, "a").id, named(world, "still").id}, 3,
                                               [](double /*done*/) { return true; });
    REQUIRE(trails.size() == 1);
    CHECK(trails[0].points.back() == Near{{100, 580}, 1});
}

TEST_CASE("Two busy Layers give the same bits on two threads as on one") {
    std::string layer = "<Layer><WorldSpace><StaticBody>" + floorShape + "</StaticBody>";
    for (int i = 0; i < 150; ++i) {
        layer += ball("", fmt::format("Position='{} {}'", 300 + i % 15 * 41 + i / 15, 570 - i / 15 * 41));
    }
    layer += "</WorldSpace></Layer>";
    const World world = worldFrom("<World>" + layer + layer + "</World>");
    Runtime alone(world);
    alone.stage().usesThreads = false;
    for (int step = 0; step < 60; ++step) {
        alone.step();
    }
    CHECK(writeWorld(played(world, 1)) == writeWorld(alone.world()));
}

} // namespace orb::test
