#include "editor/core/inspect/inspect.h"
#include "editor/ui/files/progress.h"
#include "tests/editor/desk.h"
#include "tests/editor/ui/editor.h"

#include <QLabel>

#include <thread>

namespace orb::test {

TEST_CASE_METHOD(Editor, "Export ships the whole project and lists the errors of any of its worlds") {
    folder.write("p/project.xml", "<Project Start='first.world.xml'/>");
    folder.write("p/first.world.xml", levelXml(""));
    workspace.open({folder.write("p/second.world.xml", levelXml(""))});
    workspace.current().lastExport = ExportChoice{folder / "game"};
    trigger("export");
    const auto* banner = window.findChild<QWidget*>("banner");
    CHECK(banner->isVisible());
    CHECK(banner->findChild<QLabel*>()->text().startsWith("Exported 2 worlds ("));
    CHECK_THAT(folder.read("game/project.xml"), Catch::Contains("first.world.xml"));

    folder.write("p/first.world.xml", levelXml("<Body><Event Name='OnLoad'>orb.find('Typo')</Event></Body>"));
    trigger("export");
    REQUIRE(workspace.refused().size() == 1);
    CHECK_THAT(workspace.refused()[0].problems.back().message, Catch::Contains("Typo"));

    folder.write("p/first.world.xml", levelXml("<Body Mass='-1'/>"));
    trigger("export");
    CHECK_FALSE(banner->isVisible());
    REQUIRE(workspace.refused().size() == 1);
    CHECK(workspace.refused()[0].file == "first.world.xml");
}

TEST_CASE_METHOD(Editor, "A long job shows a dialog and ends when that is cancelled") {
    QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape); });
    int reports = 0;
    runWithProgress(window, "Test", [&](const Progress& progress) {
        while (progress(0.5, "Waiting")) {
            ++reports;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
    CHECK(reports > 0);
    CHECK(QApplication::activeModalWidget() == nullptr);
}

TEST_CASE_METHOD(Desk, "A click on blank canvas gives an Area to the Inspector") {
    const auto firstSection = [&] {
        return inspect(world(), document.selection(), document.activeSpace()).sections.front();
    };
    click({3300, -10});
    CHECK(firstSection().title == "Layer");
    REQUIRE(edit(document, "Stream", [](Transaction& change) { change.settings().actionRange = 2000; }));
    const std::string before = bytes();
    click({3300, -10});
    REQUIRE(firstSection().title == "Area 1, -1");
    REQUIRE(edit(document, "Add", firstSection().actions.at(1).run));
    REQUIRE(edit(document, "Set", [&](Transaction& change) { firstSection().rows.at(0).set(change, 7.0); }));
    CHECK_THAT(bytes(),
               Catch::Contains(
                   "<Area X=\"1\" Y=\"-1\">\n    <Property Name=\"Number\" Type=\"Number\" Value=\"7\"/>"));
    CHECK(writeWorld(worldFrom(bytes())) == bytes());
    REQUIRE(edit(document, "Remove", firstSection().rows.at(0).remove));
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(Editor, "Play in the editor streams as the game does") {
    workspace.open({folder.write(
        "b.world.xml",
        "<World ActionRange='500' AreaSize='500'><Layer><WorldSpace><Body Name='near' GravityScale='0'/>"
        "<Body Name='far' Position='9000 0'/></WorldSpace></Layer></World>")});
    select("far");
    workspace.stepOnce();
    CHECK_FALSE(window.grab().isNull());
    CHECK(allOf(workspace.current().shownWorld(), Kind::Body).size() == 1);
    workspace.evaluate("orb.setCenterOfAction(9000, 0)");
    workspace.stepOnce();
    CHECK(allOf(workspace.current().shownWorld(), Kind::Body).at(0)->name == "far");
    workspace.stop();
    CHECK(allOf(world(), Kind::Body).size() == 2);
}

} // namespace orb::test
