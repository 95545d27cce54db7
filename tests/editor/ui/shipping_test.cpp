#include "editor/core/inspect/inspect.h"
#include "editor/ui/widgets/text.h"
#include "tests/editor/desk.h"
#include "tests/editor/ui/editor.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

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
    CHECK(banner->findChild<QLabel*>()->text().startsWith("Not exported to "));
    REQUIRE(workspace.problems.refused().size() == 1);
    CHECK(workspace.problems.refused()[0].file == "first.world.xml");
}

TEST_CASE_METHOD(Editor, "The Export dialog offers each engine by name, and flat files as JSON") {
    const auto [title, written] =
        GENERATE(table<std::string, std::string>({{"Phaser", "orbsmith-planck/index.js"},
                                                  {"LÖVE", "orbsmith/init.lua"},
                                                  {"Box2D", "orbsmith/level.h"},
                                                  {"Flat files", ".flat.json"}}));
    trigger("export");
    auto* dialog = window.findChild<QDialog*>("export");
    for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>()) {
        if (button->text() == toQString(title) || button->text().contains("JSON")) {
            button->click();
        }
    }
    auto* path = dialog->findChild<QLineEdit*>();
    path->selectAll();
    QTest::keyClicks(path, toQString((folder / "out").string()));
    QTest::keyClick(path, Qt::Key_Return);
    settle();
    const auto isWanted = [ending = written](const fs::directory_entry& each) {
        return each.path().generic_string().ends_with(ending);
    };
    CHECK(std::ranges::any_of(fs::recursive_directory_iterator(folder / "out"), isWanted));
}

TEST_CASE_METHOD(Editor, "The first export asks who it is for, and the next repeats it") {
    trigger("export");
    auto* dialog = window.findChild<QDialog*>("export");
    REQUIRE(dialog != nullptr);
    const QList<QRadioButton*> targets = dialog->findChildren<QRadioButton*>();
    REQUIRE(std::cmp_equal(targets.size(), exporters.size()));
    CHECK(targets.front()->isChecked());
    auto* path = dialog->findChild<QLineEdit*>();
    CHECK(path->text().endsWith("-web"));
    targets.back()->click();
    CHECK(path->text().endsWith("-metres"));
    path->selectAll();
    QTest::keyClicks(path, toQString((folder / "out").string()));
    targets[targets.size() - 2]->click();
    QTest::keyClick(path, Qt::Key_Return);
    const fs::path flat = folder / "out" / withoutSuffix(file.filename()) += ".flat.xml";
    CHECK_THAT(readFile(flat).value(), Catch::Contains("Flat=\"Pixels\""));
    fs::remove(flat);
    trigger("export");
    CHECK(isFile(flat));
}

TEST_CASE_METHOD(Editor, "The export of a new world is suggested beside the project, not in it") {
    folder.write("p/project.xml", "<Project Start='worlds/first.world.xml'/>");
    workspace.files.open({folder.write("p/worlds/first.world.xml", levelXml(""))});
    trigger("new");
    trigger("export");
    const QString suggested = window.findChild<QDialog*>("export")->findChild<QLineEdit*>()->text();
    CHECK(toPath(suggested).parent_path() == (folder / "p").parent_path());
}

TEST_CASE("A player is built in the background, and a failure is told", "[linux]") {
    const Scratch folder;
    PlayerBuild build;
    CHECK_FALSE(PlayerBuild::isPossible(folder / ""));
    const fs::path script = folder.write(
        "dev", "#!/bin/sh\necho '[1/4] Building'\n[ $2 = web ] && sleep 100\necho no $2; exit 1\n");
    fs::permissions(script, fs::perms::owner_all);
    build.start(folder / "", "web");
    REQUIRE(QTest::qWaitFor([&] { return build.done() == 0.25; }, 30'000));
    build.cancel();
    REQUIRE(QTest::qWaitFor([&] { return !build.isRunning(); }, 30'000));
    CHECK_FALSE(build.hasFailed());
    build.start(folder / "", "linux");
    REQUIRE(QTest::qWaitFor([&] { return build.hasFailed(); }, 30'000));
    CHECK(build.status().endsWith("no linux"));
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
