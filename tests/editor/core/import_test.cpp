#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "tests/app/program.h"
#include "tests/editor/desk.h"

namespace orb::test {

namespace {

const std::string skyMap =
    R"(<map width="1" height="1" tilewidth="8" tileheight="8"><imagelayer><image source="sky.png"/></imagelayer></map>)";

} // namespace

TEST_CASE(
    "A map opens as an unsaved world that lists its losses, and finds its images wherever it is saved") {
    const Scratch folder;
    folder.write("maps/sky.png", readFile(builtInFolder() / "images/crate.png").value());
    Workspace workspace;
    workspace.files.open({folder.write("maps/a.tmx", skyMap)});
    CHECK(workspace.current().title() == "a.world.xml");
    CHECK(workspace.document().isModified());
    CHECK_THAT(workspace.problems.refused().at(0).problems.at(0).message, Catch::Contains("othing is solid"));
    REQUIRE(workspace.files.saveAs(folder / "b.world.xml").value());
    CHECK_THAT(folder.read("b.world.xml"), Catch::Contains("\"maps/sky.png\""));
    workspace.tabs.addNew();
    CHECK(workspace.problems.refused().size() == 1);
}

TEST_CASE("Every import joins the open project, even while an unsaved world is in front") {
    const Scratch folder;
    folder.write("game/project.xml", "<Project Start='a.world.xml'/>");
    folder.write("maps/sky.png", readFile(builtInFolder() / "images/crate.png").value());
    Workspace workspace;
    workspace.files.open(
        {folder.write("game/a.world.xml", "<World Version='1'><Layer><WorldSpace/></Layer></World>")});
    const fs::path project = workspace.current().assets().root;
    for (const char* map : {"maps/first.tmx", "maps/second.tmx"}) {
        workspace.files.open({folder.write(map, skyMap)});
        CHECK(workspace.current().file().empty());
        CHECK(workspace.current().assets().root == project);
    }
    CHECK(workspace.tabs.all().size() == 3);
}

TEST_CASE("A world that is opened starts with Static Shapes") {
    const Scratch folder;
    Workspace workspace;
    workspace.changeOptions([](Options& options) { options.style.isDynamic = true; });
    workspace.files.open({folder.write("a.tmx", skyMap)});
    CHECK_FALSE(workspace.options().style.isDynamic);
}

TEST_CASE("The import command writes nothing for a file that is cut short") {
    const Scratch folder;
    folder.write("whole.tmx", skyMap);
    folder.write("cut.tmx", skyMap.substr(0, 70));
    CHECK(run(folder, ORBSMITH_PROGRAM, {"import", "whole.tmx", "-o", "whole.world.xml"}).status == 0);
    CHECK(loadWorld(folder / "whole.world.xml").world);
    const Outcome cut = run(folder, ORBSMITH_PROGRAM, {"import", "cut.tmx", "-o", "cut.world.xml"});
    CHECK(cut.status == 1);
    CHECK_THAT(cut.errors, Catch::Contains("cut.tmx") && Catch::Contains("line 1"));
    CHECK_FALSE(isFile(folder / "cut.world.xml"));
}

} // namespace orb::test
