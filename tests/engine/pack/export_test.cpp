#include "engine/base/progress.h"
#include "engine/model/streaming/game_version.h"
#include "engine/platform/process.h"
#include "engine/runtime/launch.h"
#include "engine/xml/world_writer.h"
#include "tests/support/scripted.h"
#include "tests/support/shipping.h"

namespace orb::test {

namespace {

/// The whole world at each second, and all that scripts said.
std::vector<std::string> playThrough(const fs::path& source, const fs::path& builtIn,
                                     const std::string& test) {
    const std::unique_ptr<Runtime> runtime = launch(source, builtIn).value();
    runtime->startTest("test.lua", test);
    std::vector<std::string> record;
    for (int step = 1; step <= 60 * 12; ++step) {
        runtime->step();
        for (const Message& message : runtime->takeMessages()) {
            // A sample's scripts may miss what is streamed out, but they must do so alike.
            CHECK((!message.isError || runtime->stage().streamer() != nullptr));
            record.push_back(message.text);
        }
        if (step % 60 == 0) {
            record.push_back(writeWorld(runtime->stage().wholeWorld().value()));
        }
    }
    return record;
}

std::vector<std::string> namesIn(const fs::path& folder) {
    const auto files = filesIn(folder);
    return {std::views::keys(files).begin(), std::views::keys(files).end()};
}

} // namespace

TEST_CASE(
    "Each sample's Game version plays bit for bit as its Edit version does after the project has gone") {
    const bool isStreamed = GENERATE(false, true);
    for (const fs::directory_entry& sample : fs::directory_iterator(builtInFolder() / "samples")) {
        CAPTURE(sample.path().filename(), isStreamed);
        const Scratch folder;
        fs::create_directory(folder / "edit");
        fs::copy(sample.path(), folder / "edit", fs::copy_options::recursive);
        const fs::path source =
            sample.is_directory() ? folder / "edit" : folder / "edit" / sample.path().filename();
        std::string test;
        for (const auto& [name, bytes] : filesIn(folder / "edit")) {
            test = name.starts_with("tests/") && !isStreamed ? bytes : test;
            if (isStreamed && name.ends_with(worldSuffix)) {
                folder.write("edit/" + name, std::string(bytes).insert(bytes.find("<World ") + 7,
                                                                       "AreaSize='300' ActionRange='700' "));
                test = "for x = 0, 4000, 100 do orb.setCenterOfAction(x % 2500, 400) orb.pause(0.25) end";
            }
        }
        const std::vector<std::string> edited = playThrough(source, builtInFolder(), test);
        REQUIRE(exportTo(source, folder / "game"));
        fs::remove_all(folder / "edit");
        fs::rename(folder / "game", folder / "moved");
        const bool isSame = playThrough(folder / "moved", {}, test) == edited;
        CHECK(isSame);
        CHECK(edited.front() != edited.back());
        CHECK(isFolder(folder / "moved/areas") == isStreamed);
    }
}

TEST_CASE("A project ships each world and what it uses or includes and nothing else") {
    const Scratch folder;
    folder.write("p/project.xml",
                 "<Project Name='P' Start='b/x.world.xml'><Include Path='late.lua'/><Include Path='art'/>\n"
                 "<Include Path='images/ball.png'/><Include Path='gone.png'/></Project>");
    folder.write("p/a/x.world.xml", stripXml(""));
    folder.write("p/b/x.world.xml", stripXml(""));
    folder.write("p/late.lua", "require 'helper'");
    for (const char* name : {"p/helper.lua", "p/unused.lua", "p/art/one.txt"}) {
        folder.write(name, "");
    }
    const Gathering gathering = gather(folder / "p");
    REQUIRE(gathering.problems.size() == 1);
    CHECK(describe(gathering.problems[0].problems.at(0), "p") ==
          "p:2: warning: Project/Include[4]/@Path: \"gone.png\" is missing, so it is not shipped");
    CHECK_THAT(describe(exportTo(folder / "p", folder / "game").value()),
               Catch::StartsWith("2 worlds, 80 Areas and 4 assets ("));
    std::vector<std::string> names = namesIn(folder / "game");
    CHECK(std::erase_if(names, [](const std::string& name) {
              return name.starts_with("areas/a/x/1/") || name.starts_with("areas/b/x/1/");
          }) == 80);
    CHECK(names == std::vector<std::string>{".orbsmith-export", "a/x.world.xml", "art/one.txt",
                                            "b/x.world.xml", "helper.lua", "images/ball.png", "late.lua",
                                            "project.xml"});
    CHECK(startWorldOf(folder / "game") == folder / "game/b/x.world.xml");
    CHECK_THAT(exportTo(folder / "game", folder / "again").error(), Catch::Contains("itself a Game version"));

    folder.write("p/project.xml", "<Project Start='b/x.world.xml'><Include Path='../game'/></Project>");
    folder.write("p/a/x.world.xml", levelXml("<Body><Shape Type='Circle'/></Body>"));
    CHECK(exportTo(folder / "p", folder / "game").error() == "2 errors must be mended first");
}

TEST_CASE("An export that is cancelled at any point leaves the earlier one as it was") {
    const Scratch folder;
    const fs::path source =
        folder.write("p/a.world.xml", stripXml("", "<Sprite Texture='images/ball.png'/>"));
    int reports = 0;
    double last = 0;
    Shipment shipment = *gather(source).shipment;
    const auto exportHeard = [&](const std::function<bool(const Progress&)>& hear) {
        const ProgressListener listener(hear);
        return exportShipment(shipment, exporterNamed("game"), {folder / "out/game"});
    };
    REQUIRE(exportHeard([&](const Progress& progress) {
        CHECK(progress.done >= std::exchange(last, progress.done));
        return ++reports > 0;
    }));
    const auto earlier = filesIn(folder / "out");
    REQUIRE(exportTo(source, folder / "out/game"));
    REQUIRE(filesIn(folder / "out") == earlier);
    folder.write("p/a.world.xml", stripXml("<Body/>", "<Sprite Texture='images/ball.png'/>"));
    shipment = *gather(source).shipment;
    for (int allowed = 0; allowed < reports; allowed += 1 + reports / 50) {
        int left = allowed;
        CHECK_FALSE(exportHeard([&](const Progress& /*progress*/) { return left-- > 0; }));
        REQUIRE(filesIn(folder / "out") == earlier);
    }
}

TEST_CASE("A Game version that is cut into Areas opens whole and says which Area is damaged") {
    const Scratch folder;
    const std::string xml =
        stripXml(ball("a", "ID='1000005' Position='9500 0' Order='mine'", on("OnLoad", "x = 1")) +
                     "<Joint Type='Pin' BodyA='1000000' BodyB='1000005'/>" + ball("b", "Position='500 0'"),
                 "<Sprite Position='30000 0'/><Sprite/>",
                 "<Area X='1' Y='-1'><Property Name='n' Type='Number' Value='2'/></Area>");
    REQUIRE(exportTo(folder.write("p/a.world.xml", xml), folder / "game"));
    std::string expected = writeWorld(gameVersionOf(worldFrom(xml)));
    expected.erase(expected.find(" Order=\"mine\""), 13);
    CHECK(writeWorld(loadWorld(folder / "game/a.world.xml").world.value()) == expected);

    const std::string area = "game/areas/a/1/9_0.xml";
    const std::string sound = folder.read(area);
    const std::string damaged =
        GENERATE_COPY(sound.substr(0, sound.size() / 2), std::string("<World/>"),
                      std::string("<Area><Parcel><Body/></Parcel></Area>"),
                      std::string("<Area><Parcel Box='9000 0 9001 1'><Joint Type='Pin' BodyA='1000000' "
                                  "BodyB='1000077'/></Parcel></Area>"));
    folder.write(area, damaged);
    CHECK_THAT(loadWorld(folder / "game/a.world.xml").problems.at(0).message, Catch::Contains("9_0.xml:"));
    const std::unique_ptr<Runtime> runtime = launch(folder / "game", {}).value();
    runtime->step();
    CHECK_FALSE(runtime->hasQuit());
    runtime->send(CentreOfAction{Vec2{9500, 0}});
    runtime->step();
    CHECK(runtime->hasQuit());
    CHECK_THAT(runtime->takeMessages().at(0).text, Catch::Contains("9_0.xml:"));
}

TEST_CASE("A damaged index of Areas is refused") {
    const std::string attributes = GENERATE(
        "IDs='1'", "IDs='-1 2'", "IDs='1 99999999999'", "IDs='x y'", "Files='1 0 0 0 0 1'",
        "Files='1 0 0 5 5 1 1'", "Files='1 0 0 0 0 1 1, 1 0 0 0 0 1 1'", "Files='1 9999999999 0 0 0 1 1'");
    CHECK_THAT(readWorld("<World><AreaIndex " + attributes + "/></World>").problems.at(0).message,
               Catch::Contains("damaged"));
}

} // namespace orb::test
