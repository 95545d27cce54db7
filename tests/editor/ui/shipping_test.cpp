#include "editor/core/inspect/inspect.h"
#include "tests/editor/desk.h"
#include "tests/editor/ui/editor.h"

#include <QLabel>

namespace orb::test {

TEST_CASE_METHOD(Editor, "Export ships the whole project and lists the errors of any of its worlds") {
    folder.write("p/project.xml", "<Project Start='first.world.xml'/>");
    folder.write("p/first.world.xml", levelXml(""));
    workspace.files.open({folder.write("p/second.world.xml", levelXml(""))});
    workspace.current().lastExport = ExportChoice{folder / "game"};
    trigger("export");
    const auto* banner = window.findChild<QWidget*>("banner");
    CHECK(banner->isVisible());
    CHECK(banner->findChild<QLabel*>()->text().startsWith("Exported 2 worlds ("));
    CHECK_THAT(folder.read("game/project.xml"), Catch::Contains("first.world.xml"));

    folder.write("p/first.world.xml", levelXml("<Body><Event Name='OnLoad'>orb.find('Typo')</Event></Body>"));
    trigger("export");
    REQUIRE(workspace.problems.refused().size() == 1);
    CHECK_THAT(workspace.problems.refused()[0].problems.back().message, Catch::Contains("Typo"));

    folder.write("p/first.world.xml", levelXml("<Body Mass='-1'/>"));
    trigger("export");
    CHECK_FALSE(banner->isVisible());
    REQUIRE(workspace.problems.refused().size() == 1);
    CHECK(workspace.problems.refused()[0].file == "first.world.xml");
}

TEST_CASE_METHOD(Desk, "A click on blank canvas gives an Area to the Inspector") {
    const auto firstSection = [&] {
        return inspect(world(), document.selection(), document.activeSpace()).sections.front();
    };
    click({3300, -10});
    CHECK(firstSection().title == "Layer");
    REQUIRE(
        edit(document, "Stream", [](Transaction& change) { change.settings().actionRange = 2000; }).value());
    const std::string before = bytes();
    click({3300, -10});
    REQUIRE(firstSection().title == "Area 1, -1");
    REQUIRE(edit(document, "Add", firstSection().actions.at(1).run).value());
    REQUIRE(edit(document, "Set", [row = firstSection().rows.at(0)](Transaction& change) {
                row.set(change, 7.0);
            }).value());
    CHECK_THAT(bytes(),
               Catch::Contains(
                   "<Area X=\"1\" Y=\"-1\">\n    <Property Name=\"Number\" Type=\"Number\" Value=\"7\"/>"));
    CHECK(writeWorld(worldFrom(bytes())) == bytes());
    REQUIRE(edit(document, "Remove", firstSection().rows.at(0).remove).value());
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(Editor, "Play in the editor streams as the game does") {
    workspace.files.open({folder.write(
        "b.world.xml",
        "<World ActionRange='500' AreaSize='500'><Layer><WorldSpace><Body Name='near' GravityScale='0'/>"
        "<Body Name='far' Position='9000 0'/></WorldSpace></Layer></World>")});
    select("far");
    workspace.runs.stepOnce();
    CHECK_FALSE(window.grab().isNull());
    CHECK(allOf(workspace.current().shownWorld(), Kind::Body).size() == 1);
    workspace.runs.evaluate("orb.setCenterOfAction(9000, 0)");
    workspace.runs.stepOnce();
    CHECK(allOf(workspace.current().shownWorld(), Kind::Body).at(0)->name == "far");
    workspace.runs.stop();
    CHECK(allOf(world(), Kind::Body).size() == 2);
}

} // namespace orb::test
