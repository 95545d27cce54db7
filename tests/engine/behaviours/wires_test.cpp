#include "engine/merge/merge.h"
#include "engine/runtime/launch.h"
#include "engine/timeline/timeline.h"
#include "engine/xml/world_writer.h"
#include "tests/support/course.h"
#include "tests/support/shipping.h"

namespace orb::test {
namespace {

/// A ball that falls through a gate after about 0.5 s, and lands on the floor after about 0.9 s.
std::string fallingCourse(const std::string& onGate) {
    return floorShape + slab({0, 200, 200, 260}, "Name='gate' Sensor='true'", onGate);
}

std::string counting(const std::string& when) {
    return fmt::format("<Wire {} Do='Count' Counter='n'/>", when);
}

} // namespace

TEST_CASE_METHOD(Course, "A Wire goes off at each kind of When") {
    struct Case {
        std::string when;
        std::string lua;
        int count;
    };

    const Case given = GENERATE(
        Case{"When='Enter'", "", 1}, Case{"When='Enter' By='ball'", "", 1},
        Case{"When='Enter' By='other'", "", 0}, Case{"When='Leave'", "assert(orb.counter('n') == 0)", 1},
        Case{"When='Begin'", "", 1}, Case{"When='Timer' Every='0.4'", "", 3},
        Case{"When='Timer' Every='0.4' Once='true'", "", 1},
        Case{"When='Begin' Delay='1'", "assert(orb.counter('n') == 0)", 1},
        Case{"When='Press' Input='jump'", "hold('Space', 0.1) orb.pause(0.1) orb.pressKey('Space')", 2},
        Case{"When='LetGo' Input='K'", "hold('K', 0.1) orb.pause(0.1) orb.pressKey('K')", 1},
        Case{"When='Counter' Watches='c' Reaches='3'", "for i = 1, 4 do orb.setCounter('c', 2 * i) end", 1},
        Case{"When='Signal' Signal='Ring'",
             "orb.find('gate'):signal('Ring') orb.find('gate'):signal('Other')", 1},
        Case{"When='Click'",
             "local o = space:mouse() orb.moveMouse(9 - o.x, 230 - o.y) hold('MouseLeft', 0.1) "
             "orb.moveMouse(0, 0) orb.pause(0.1) hold('MouseLeft', 0.1)",
             1});
    CAPTURE(given.when);
    build(ball("ball", "Position='100 0'"), fallingCourse(counting(given.when)));
    CHECK(faultsOf(fmt::format("{} orb.pause(1) near(orb.counter('n'), {}, 0)", given.lua, given.count)) ==
          "");
}

TEST_CASE_METHOD(Course, "Hit needs an impulse above Above, and Break follows a Joint that gives way") {
    build(ball("soft", "Position='100 578'", counting("When='Hit' Above='300'")) +
          ball("hard", "Position='300 0'", counting("When='Hit' Above='300'")) +
          ball("hung", "ID='1000009' Position='900 0'") +
          "<Joint Type='Pin' BodyA='1000000' BodyB='1000009' Position='900 -50' MaxForce='10'><Wire "
          "When='Break' Do='Count' Counter='snaps'/></Joint>");
    CHECK(faultsOf("orb.pause(1) near(orb.counter('n'), 1, 0) near(orb.counter('snaps'), 1, 0)") == "");
}

TEST_CASE_METHOD(Course, "A Wire does each kind of Do") {
    using Case = std::pair<std::string, std::string>;
    const auto [action, lua] = GENERATE(
        Case{"Do='Start' To='1000001'", "assert(lift.Position.y < 290)"},
        Case{"Do='Toggle' To='1000001'", "assert(lift.Position.y < 290)"},
        Case{"Do='Stop' To='3000001'", "near(orb.find('wheel').AngularVelocity, 0, 0.1)"},
        Case{"Do='Hide' To='1000001'", "assert(not lift.Visible) near(lift.Position.y, 300, 0)"},
        Case{"Do='Show' To='4000001'", "assert(orb.find('look').Visible)"},
        Case{"Do='Release' To='1000001'", "assert(not lift)"},
        Case{"Do='Break' To='3000001'",
             "assert(orb.find('wheel').Position.y > 100 and #orb.getElements('//Joint') == 0)"},
        Case{"Do='Explode' Radius='300' Impulse='600'", "assert(orb.find('ball').Position.x > 150)"},
        Case{"Do='Spawn' Prefab='prefabs/crate.prefab.xml' To='1000001'",
             "near(orb.find('Crate').Position.x, 900, 30)"},
        Case{"Do='PlayClip' Plays='wave' To='4000001'", "assert(orb.find('look').Playing == 'wave')"},
        Case{"Do='Set' Property='Speed' Value='7' To='1000001'", "near(lift:behaviour('Mover').Speed, 7, 0)"},
        Case{"Do='Set' Property='Mass' Value='7' To='1000002'", "near(orb.find('wheel').Mass, 7, 0)"},
        Case{"Do='Count' Amount='-2'", "near(orb.counter('coins'), -2, 0)"},
        Case{"Do='SetCounter' Counter='k' Amount='9'", "near(orb.counter('k'), 9, 0)"},
        Case{"Do='LoadWorld' World='b.world.xml'", "assert(orb.find('there'))"});
    CAPTURE(action);
    folder.write("b.world.xml", levelXml("<Body Name='there'/>"));
    build(block("lift", {900, 300}, {20, 20}, behaviour("Mover", "Active='false'"), "ID='1000001'") +
              ball("wheel", "ID='1000002' Position='0 0'") + ball("ball", "Position='120 580'") +
              "<Joint ID='3000001' Type='Pivot' BodyA='1000000' BodyB='1000002' "
              "MotorSpeed='90' MotorForce='1e6'/>",
          floorShape + slab({0, 570, 20, 590}, "Sensor='true'", "<Wire When='Begin' " + action + "/>") +
              "<Sprite ID='4000001' Name='look' Size='9 9' Visible='false'><Clip Name='wave' "
              "Cells='0'/></Sprite>");
    CHECK(faultsOf("local lift = orb.find('lift') " + lua) == "");
}

TEST_CASE_METHOD(Course, "A Wire plays a sound, emits, and shakes the view for a while") {
    build("", slab({0, 0, 9, 9}, "",
                   "<Wire When='Begin' Do='PlaySound' Sound='sounds/coin.wav'/><Wire When='Begin' Do='Emit'/>"
                   "<Wire When='Begin' Do='Shake' Seconds='0.5'/><Emitter Name='e' Rate='0' Burst='7'/>"));
    CHECK(play(0.1).empty());
    CHECK(runtime->takeSounds().at(0).file == "sounds/coin.wav");
    CHECK(runtime->effects().puffs().at(0).count == 7);
    CHECK(runtime->world().settings.shake != Vec2{});
    play(0.5);
    CHECK(runtime->world().settings.shake == Vec2{});
}

TEST_CASE_METHOD(Course, "OnOther acts on what came, and a ring of Wires holds up no step") {
    build(
        ball("ball", "Position='100 0'"),
        fallingCourse(
            "<Wire When='Enter' Do='Release' OnOther='true'/><Wire When='Begin' Do='SetCounter' Amount='1'/>"
            "<Wire When='Counter' Reaches='1' Do='SetCounter' Amount='0'/><Wire When='Counter' Reaches='0' "
            "Do='SetCounter' Amount='1'/>"));
    CHECK(faultsOf("orb.pause(0.5) assert(not orb.find('ball') and orb.find('gate'))") == "");
}

TEST_CASE("The Timeline marks each Wire that acts") {
    Timeline timeline(
        level(ball("ball", "Position='100 0'"), fallingCourse("<Wire Key='7' When='Enter' Do='Hide'/>")), {});
    for (int step = 0; step < 90; ++step) {
        timeline.step();
    }
    const std::vector<Mark>& marks = timeline.recording().marks();
    const auto mark = std::ranges::find(marks, Mark::What::Wire, &Mark::what);
    REQUIRE(mark != marks.end());
    CHECK(mark->wire == 7);
    CHECK_FALSE(named(timeline.world(), "gate").visible);
    timeline.seek(mark->step - 2);
    CHECK(named(timeline.world(), "gate").visible);
}

TEST_CASE("Two sides' changes to the Behaviours and Wires of one Element merge") {
    const auto version = [](const std::string& parameters, const std::string& wires) {
        return writeWorld(
            level("<Body ID='1000001'>" + behaviour("Character", parameters) + wires + "</Body>"));
    };
    const auto merged = mergeFiles(
        {"base", version("", "")}, {"ours", version("Speed='1'", "<Wire Key='1' When='Begin' Do='Hide'/>")},
        {"theirs", version("JumpHeight='2'", "<Wire Key='2' When='Begin' Do='Show'/>")},
        {{}, builtInFolder()});
    REQUIRE(merged);
    CHECK(merged->conflicts.empty());
    CHECK_THAT(merged->bytes, Catch::Contains(R"(Speed="1")") && Catch::Contains(R"(JumpHeight="2")") &&
                                  Catch::Contains("Hide") && Catch::Contains("Show"));
}

TEST_CASE_METHOD(Scripted, "An exported game has its sounds, Behaviours and worlds, and a Wire waits for a "
                           "target that is streamed out") {
    folder.write("game/project.xml", "<Project Start='a.world.xml'/>");
    folder.write("game/b.world.xml", levelXml(""));
    folder.write("game/a.world.xml", stripXml(ball("far", "ID='1000001' Position='30000 80'"),
                                              slab({490, 0, 510, 20}, "",
                                                   behaviour("Goal", "World='b.world.xml'") +
                                                       "<Wire When='Begin' Do='Hide' To='1000001'/>"),
                                              "", "Music='sounds/tune.ogg'"));
    const Result<Summary> exported = exportTo(folder / "game", folder / "out");
    INFO((exported ? "" : exported.error()));
    REQUIRE(exported);
    const std::map<std::string, std::string> files = filesIn(folder / "out");
    for (const char* file : {"b.world.xml", "sounds/tune.ogg", "sounds/goal.wav", "behaviours/Goal.lua",
                             "behaviours/lib/common.lua"}) {
        CHECK(files.contains(file));
    }
    CHECK_FALSE(files.contains("behaviours/Patrol.lua"));
    const std::unique_ptr<Runtime> shipped = launch(folder / "out", {}).value();
    shipped->startTest(
        "test.lua",
        "orb.pause(0.2) orb.setCenterOfAction(30000, 0) orb.pause(0.5) print(orb.find('far').Visible)");
    while (!shipped->hasReached(1)) {
        shipped->step();
    }
    CHECK(describe(shipped->takeMessages().at(0)) == "false");
}

} // namespace orb::test
