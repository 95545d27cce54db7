#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/xml/world_writer.h"
#include "tests/app/program.h"
#include "tests/support/every_type.h"

#include <QImage>

namespace orb::test {

using Catch::Contains;

namespace {

struct Terminal {
    Outcome orbsmith(const QString& line) const {
        return run(folder, ORBSMITH_PROGRAM, line.split(' ', Qt::SkipEmptyParts));
    }

    Scratch folder;
    fs::path good =
        folder.write("good.world.xml", levelXml("<Body Name='it' Locked='true'><!-- note --><Sprite Size='9 "
                                                "9' Texture='images/crate.png'/></Body>"));
    fs::path faulty =
        folder.write("faulty.world.xml", levelXml("", "<Shape Type='Circle'/>\n<Shape Type='Segment'/>"));
};

} // namespace

TEST_CASE_METHOD(Terminal, "The exit status tells done from failed from wrong usage") {
    const auto [line, status] = GENERATE(table<const char*, int>({
        {"check good.world.xml", 0},
        {"check faulty.world.xml", 1},
        {"check none.world.xml", 1},
        {"check", 2},
        {"chekc good.world.xml", 2},
        {"format faulty.world.xml", 0},
        {"query good.world.xml //[", 1},
        {"simulate faulty.world.xml --seconds 1", 1},
        {"simulate good.world.xml --seconds -1", 2},
        {"render good.world.xml -o a.png --size 0x5", 2},
        {"export faulty.world.xml -o game", 1},
        {"export good.world.xml -o .", 1},
        {"render --help", 0},
    }));
    CAPTURE(line);
    const Outcome outcome = orbsmith(line);
    CHECK(outcome.status == status);
    CHECK((status == 0 || !outcome.errors.empty()));
}

TEST_CASE_METHOD(Terminal, "With no display, the editor says that it needs one", "[linux]") {
    const Outcome outcome = orbsmith("good.world.xml");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, Contains("needs a display"));
}

TEST_CASE_METHOD(Terminal, "check reports every problem with its line") {
    CHECK_THAT(orbsmith("check faulty.world.xml").errors,
               Contains("faulty.world.xml:1: error: ") && Contains("faulty.world.xml:2: error: "));
    CHECK_THAT(orbsmith("check --json faulty.world.xml").output, Contains("\"line\": 2"));
}

TEST_CASE_METHOD(Terminal, "simulate saves the running world and render draws it") {
    REQUIRE(orbsmith("simulate good.world.xml --seconds 1 --save later.world.xml").status == 0);
    CHECK(named(worldFrom(folder.read("later.world.xml")), "it").as<Body>().velocity == Near{{0, 500}, 0.1});
    REQUIRE(orbsmith("render later.world.xml -o a.png --size 64x48 --fit").status == 0);
    const QImage picture((folder / "a.png").string().c_str());
    CHECK(picture.size() == QSize(64, 48));
    CHECK(picture.pixelColor(32, 24) != Qt::black);
}

TEST_CASE_METHOD(Terminal, "export writes the same Game version each time and it plays as the source does") {
    REQUIRE(orbsmith("export good.world.xml -o game").status == 0);
    const std::string shipped = folder.read("game/good.world.xml");
    CHECK_THAT(shipped, !Contains("Locked") && !Contains("note"));
    CHECK(isFile(folder / "game/images/crate.png"));
    REQUIRE(orbsmith("export good.world.xml -o game").status == 0);
    CHECK(folder.read("game/good.world.xml") == shipped);
    CHECK(orbsmith("simulate game --seconds 2 --save -").output ==
          orbsmith("simulate good.world.xml --seconds 2 --save -").output);
}

TEST_CASE_METHOD(Terminal, "A write that runs out of room leaves the old file whole", "[linux]") {
    const std::string old = folder.read(good);
    const Outcome outcome =
        run(folder, "sh",
            {"-c", "ulimit -f 0; exec \"$0\" format good.world.xml -o good.world.xml", ORBSMITH_PROGRAM});
    CHECK(outcome.status == 1);
    CHECK(folder.read(good) == old);
}

TEST_CASE_METHOD(Terminal, "Running out of memory is an error and no crash", "[linux]") {
    const auto capped =
        run(folder, "sh", {"-c", R"(ulimit -v 700000; exec "$0" format - </dev/zero)", ORBSMITH_PROGRAM});
    CHECK(capped.status == 1);
    CHECK_THAT(capped.errors, Catch::Contains("not enough memory"));
}

TEST_CASE_METHOD(Terminal, "The sample games are won by their test scripts, as they are and once exported") {
    const auto [name, script, ending] = GENERATE(table<std::string, std::string, std::string>({
        {"platformer", "to_the_goal.lua", "You made it"},
        {"machines", "wreck_it.lua", "Wrecked"},
        {"cavern", "way_out.lua", "way out"},
        {"slingshot", "all_down.lua", "All down"},
        {"hill-climb", "over_the_hills.lua", "Over the hills"},
        {"snip", "feed_it.lua", "Delicious"},
    }));
    const fs::path project = builtInFolder() / "samples" / name;
    const fs::path test = project / "tests" / script;
    REQUIRE(run(folder, ORBSMITH_PROGRAM, {"export", project.string().c_str(), "-o", "game"}).status == 0);
    for (const std::string& game : {project.string(), std::string("game")}) {
        const Outcome outcome =
            run(folder, ORBSMITH_PROGRAM,
                {"simulate", game.c_str(), "--seconds", "60", "--script", test.string().c_str()});
        CHECK(outcome.errors.empty());
        CHECK_THAT(outcome.output, Contains(ending));
    }
}

TEST_CASE_METHOD(Terminal, "A test script fails by an assertion or by still waiting") {
    folder.write("test.lua", GENERATE("\nassert(false)", "\norb.pause(5)"));
    const Outcome outcome = orbsmith("simulate good.world.xml --seconds 1 --script test.lua");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, Contains("test.lua:2: error"));
}

TEST_CASE_METHOD(Terminal, "explore writes a test that simulate passes, and names a goal that is not there") {
    folder.write("a.world.xml", "<World CameraTarget='1000001'><Layer><WorldSpace><StaticBody><Shape "
                                "Type='Segment' Position='0 20' Size='900 20'/>"
                                "<Shape Name='Flag' Type='Circle' Position='300 0' Size='9 0' "
                                "Sensor='true'/></StaticBody><Body ID='1000001' Position='50 0'>"
                                "<Behaviour Type='Character'/><Shape Type='Circle' Size='19 "
                                "0'/></Body></WorldSpace></Layer></World>");
    CHECK_THAT(orbsmith("explore a.world.xml --goal Flag -o way.lua --map map.png").output,
               Contains("Found a way"));
    CHECK(orbsmith("simulate a.world.xml --seconds 60 --script way.lua").status == 0);
    CHECK(folder.read("map.png").starts_with("\x89PNG"));
    CHECK_THAT(orbsmith("explore a.world.xml --goal Falg").errors, Contains("Falg"));
    CHECK(orbsmith("explore a.world.xml --budget 0.2").status == 1);
}

TEST_CASE_METHOD(Terminal, "check finds Lua syntax errors and runs nothing") {
    folder.write("a.lua", "\n\nreturn return");
    folder.write(
        "a.world.xml",
        levelXml("<Body><Event Name='OnLoad'>while true do end</Event><Event Name='OnKey'>\nif</Event>"
                 "<Event Name='OnUpdate' File='a.lua'/></Body>"));
    CHECK_THAT(orbsmith("check a.world.xml").errors,
               Contains("a.world.xml:2: error") && Contains("a.lua:3: error"));
}

TEST_CASE_METHOD(Terminal, "The samples are canonical and clean and valid against the schema", "[linux]") {
    std::vector<fs::path> files;
    for (const char* project : {"samples", "templates"}) {
        std::ranges::copy_if(
            contentsOf(builtInFolder() / project), std::back_inserter(files), [](const fs::path& file) {
                return file.string().ends_with(worldSuffix) || file.string().ends_with(layerSuffix);
            });
    }
    for (const fs::path& sample : files) {
        CHECK(run(folder, ORBSMITH_PROGRAM, {"format", sample.string().c_str()}).output ==
              folder.read(sample));
        CHECK(run(folder, ORBSMITH_PROGRAM, {"check", sample.string().c_str()}).errors.empty());
    }
    files.push_back(folder.write("every.world.xml", writeWorld(worldOfEveryType())));
    const auto validate = [&](const fs::path& file) {
        return run(
            folder, "xmllint",
            {"--noout", "--schema", ORBSMITH_SOURCE_DIR "/resources/world.xsd", file.string().c_str()});
    };
    for (const fs::path& file : files) {
        CHECK_THAT(validate(file).errors, Catch::EndsWith("validates\n"));
    }
    CHECK(validate(folder.write("bad.world.xml", levelXml("<Body ID='1000001' Mass='heavy'/>"))).status != 0);
}

} // namespace orb::test
