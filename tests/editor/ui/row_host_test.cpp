#include "editor/ui/widgets/color_popup.h"
#include "editor/ui/widgets/number_field.h"
#include "tests/editor/ui/editor.h"

#include <QDockWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace orb::test {

namespace {

struct RowUser : Editor {
    RowUser() {
        QObject::connect(&workspace, &Workspace::notice, &window,
                         [this](const std::string& message) { notice = message; });
    }

    void runInLua(const std::string& code) {
        workspace.runs.stepOnce();
        workspace.runs.evaluate(code);
        workspace.runs.stepOnce();
    }

    /// The popup stays open, with red on show.
    ColorPopup& previewBackground() {
        workspace.document().deselect();
        settle();
        find<QToolButton>("Background").click();
        auto* popup = window.findChild<ColorPopup*>();
        REQUIRE(popup != nullptr);
        emit popup->changed(Qt::red);
        return *popup;
    }

    std::string notice;
};

} // namespace

TEST_CASE_METHOD(RowUser, "What the run has released takes no live change") {
    const Id spare = named(world(), "spare").id;
    workspace.document().select(GENERATE(false, true) ? Ids{spare, named(world(), "Body").id} : Ids{spare});
    settle();
    runInLua("selection:release()");
    REQUIRE_FALSE(workspace.current().shownWorld().contains(spare));
    auto& field = find<NumberField>("Position x");
    if (GENERATE(false, true)) {
        type(field, "7");
        QTest::keyClick(&field, Qt::Key_Return);
    } else {
        drag(field, {10, 10}, {50, 10});
    }
    CHECK(notice == "The selection is not in the run now. Rewind, or stop playing (F5), to change it");
    CHECK(workspace.current().liveChanges.tweaks().empty());
    CHECK(writeWorld(world()) == bytes);
}

TEST_CASE_METHOD(RowUser, "A Constraint's row does not reach a run that has gone on to another world") {
    folder.write("b.world.xml", "<World><Layer><WorldSpace/></Layer></World>");
    window.findChild<QDockWidget*>("Physics")->show();
    find<QToolButton>("Constraints").click();
    auto& field = find<NumberField>("Anchor x");
    runInLua("orb.loadWorld('b.world.xml')");
    REQUIRE(workspace.current().shownWorld().settings.physics.constraints.empty());
    emit field.numberEntered(7);
    CHECK(notice == "Stop playing (F5) to change the Constraints");
    CHECK(writeWorld(world()) == bytes);
}

TEST_CASE_METHOD(RowUser, "Text that is being typed is kept when another row changes") {
    select("Sprite");
    window.shell().panels.focusRow("Sprite/Text/Text");
    QTest::keyClicks(&find<QPlainTextEdit>("Text"), "Exit");
    QTest::keyClick(&find<NumberField>("Position x"), Qt::Key_Up);
    CHECK(named(world(), "Sprite").as<Sprite>().text == "Exit");
    CHECK(named(world(), "Sprite").position == Vec2{901, 200});
    CHECK(workspace.document().history().count() == 2);
}

TEST_CASE_METHOD(RowUser, "A colour's preview neither takes nor ends the scrub of another row") {
    if (GENERATE(false, true)) {
        workspace.runs.stepOnce();
    }
    const WorldSettings before = world().settings;
    ColorPopup& popup = previewBackground();
    auto& field = find<NumberField>("Resolution w");
    emit field.scrubbed(5);
    QTest::keyClick(&popup, Qt::Key_Escape);
    emit field.scrubEnded(true);
    const WorldSettings& after = workspace.current().shownWorld().settings;
    CHECK(after.background == Color{1, 0, 0, 1});
    CHECK(after.resolution == before.resolution + Vec2{5, 0});
}

} // namespace orb::test
