#include "engine/pack/standalone.h"
#include "engine/platform/child_process.h"
#include "engine/platform/desktop.h"
#include "engine/project/fonts.h"
#include "tests/support/shipping.h"

namespace orb::test {

namespace {

/// A project, and built-in files whose players only stand in for real ones.
struct StandaloneExport {
    StandaloneExport() {
        folder.write("p/project.xml", "<Project Name='Pile' Start='a.world.xml'/>");
        folder.write("p/a.world.xml", levelXml(""));
        folder.write("share/players/sources.sha256", "1");
        for (const std::string target : {"web", "linux", "windows"}) {
            folder.write("share/players/" + target + "/sources.sha256", "1");
            folder.write("share/players/" + target + "/LICENCES.txt", "Notices");
        }
        folder.write("share/players/linux/player", "\177ELF");
        folder.write("share/players/windows/player.exe", "MZ");
        for (const std::string file : {"page.js", "engine.js", "engine.wasm.gz"}) {
            folder.write("share/players/web/" + file, file);
        }
        folder.write("share/players/web/index.html", "<title>{{name}}</title><script>{{manifest}}</script>");
    }

    Result<Summary> exportFor(std::string_view target, const std::string& output = "out",
                              bool zips = false) const {
        Shipment shipment = gather(folder / "p").shipment.value();
        shipment.assets.builtIn = folder / "share";
        return exportShipment(shipment, exporterNamed(target), {folder / output, zips});
    }

    std::string listing(const std::string& archive) const {
        return runProgram({"unzip", "-Z", archive}, folder / "", std::chrono::seconds(60)).value();
    }

    Scratch folder;
};

std::vector<std::string> pathsIn(const fs::path& folder) {
    const auto files = filesIn(folder);
    return {std::views::keys(files).begin(), std::views::keys(files).end()};
}

} // namespace

TEST_CASE("A program's name is one that any system can hold") {
    CHECK(programNameFor("Vallée 2") == "Vallée 2");
    CHECK(programNameFor("../a/b: \"why?\"\n") == "a b why");
    CHECK(programNameFor(" .. ") == "Game");
    CHECK(programNameFor("com1.x") == "Play com1.x");
    CHECK(programNameFor("DATA") == "Play DATA");
    CHECK(programNameFor(std::string(99, 'a') + "谷谷") == std::string(99, 'a') + "谷");
}

TEST_CASE_METHOD(StandaloneExport, "A desktop game is a program beside its data and its notices") {
    REQUIRE(exportFor("linux").value().program == folder / "out/Pile");
    CHECK(pathsIn(folder / "out") == std::vector<std::string>{".orbsmith-export", "LICENCES.txt", "Pile",
                                                              "data/a.world.xml", "data/project.xml"});
    CHECK((isWindows ||
           (fs::status(folder / "out/Pile").permissions() & fs::perms::others_exec) != fs::perms::none));
    folder.write("out/readme.txt", "mine");
    REQUIRE(exportFor("windows"));
    CHECK(pathsIn(folder / "out") == std::vector<std::string>{".orbsmith-export", "LICENCES.txt", "Pile.exe",
                                                              "data/a.world.xml", "data/project.xml",
                                                              "readme.txt"});
    CHECK_THAT(exportFor("web", "p").error(), Catch::Contains("holds the world"));
}

TEST_CASE_METHOD(StandaloneExport, "An archive has the game at its top, and the same bytes each time",
                 "[linux]") {
    REQUIRE(exportFor("linux", "out", true).value().archive == folder / "out/Pile-linux.zip");
    CHECK_THAT(listing("out/Pile-linux.zip"), Catch::Contains("-rwxr-xr-x") &&
                                                  Catch::Contains(" data/project.xml") &&
                                                  !Catch::Contains("orbsmith-export"));
    REQUIRE(exportFor("linux", "alone.zip", true));
    CHECK(folder.read("alone.zip") == folder.read("out/Pile-linux.zip"));
}

TEST_CASE_METHOD(StandaloneExport, "A player that is missing or stale refuses the export") {
    folder.write("share/players/sources.sha256", "2");
    CHECK_THAT(exportFor("web").error(),
               Catch::Contains("older than the editor") && Catch::Contains("./dev players web"));
    fs::remove_all(folder / "share/players/web");
    CHECK_THAT(exportFor("web").error(), Catch::Contains("not built"));
    CHECK_FALSE(fs::exists(folder / "out"));
}

TEST_CASE_METHOD(StandaloneExport, "A web game of thousands of Areas has few enough files for itch.io") {
    std::string markers;
    for (int i = 0; i < 2500; ++i) {
        markers += fmt::format("<Shape Type='Circle' Size='5 5' Position='{} {}'/>",
                               (i % 50 - 25) * 1000 + 500, (i / 50 - 25) * 1000 + 500);
    }
    folder.write("p/a.world.xml", stripXml("", markers));
    CHECK(exportFor("web").value().areas >= 2500);
    CHECK(pathsIn(folder / "out").size() < 1000);
    CHECK_THAT(folder.read("out/index.html"),
               Catch::Contains("\"blockSide\":4") && Catch::Contains("/-7_-7\":"));
}

TEST_CASE("An export carries the fallback fonts that its Sprites and scripts need, and no others") {
    const Scratch folder;
    const auto fallbacksFor = [&](const std::string& content) {
        REQUIRE(exportTo(folder.write("p/a.world.xml", levelXml(content)), folder / "game"));
        return fallbackFontsOf({folder / "game"});
    };
    const auto hasSnowman = [](const std::vector<fs::path>& files) {
        return files.size() == 1 && Typeface::open(readFile(files.front()).value(), {}, {})->has(U'\u2603');
    };
    const auto labelled = [](const std::string& text, const std::string& code) {
        return fmt::format("<Body><Sprite Text='{}'><Event Name='OnLoad'>{}</Event></Sprite></Body>", text,
                           code);
    };
    CHECK(fallbacksFor(labelled("Plain Ж", "print('\u2603')")).empty());
    CHECK(hasSnowman(fallbacksFor(labelled("\u2603", ""))));
    for (const char* text : {"'\u2603'", R"('\u{2603}')", "utf8.char(65, 0x2603)", "utf8.char(9731)"}) {
        CHECK(hasSnowman(fallbacksFor(labelled("a", std::string("self.Text = ") + text))));
    }
}

TEST_CASE("An export carries the built-in files whose names a script works out") {
    const Scratch folder;
    folder.write("a.world.xml", levelXml(R"(<Body><Sprite><Event Name='OnLoad'>
        self.Texture = "images/clo" .. "ud.png" self.Font = ("ArialBold%d"):format(24)</Event></Sprite></Body>)"));
    REQUIRE(exportTo(folder / "a.world.xml", folder / "game"));
    CHECK(isFile(folder / "game/images/cloud.png"));
    CHECK_FALSE(isFile(folder / "game/images/ground.png"));
    CHECK_THAT(folder.read("game/fonts/font_registry.xml"),
               Catch::Contains("ArialBold24") && !Catch::Contains("Serif18"));
}

} // namespace orb::test
