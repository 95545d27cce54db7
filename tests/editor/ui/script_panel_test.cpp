#include "editor/core/inspect/event_rows.h"
#include "tests/editor/ui/editor.h"

#include <QToolButton>

namespace orb::test {

TEST_CASE_METHOD(Editor,
                 "A handler that is typed in the Script panel is saved with the world and hears keys") {
    const Id body = named(world(), "Body").id;
    REQUIRE(edit(workspace.document(), "Add", [&](Transaction& adding) {
                adding.modify(body,
                              [](Element& element) { element.events.push_back({.kind = EventKind::OnKey}); });
            }).value());
    window.shell().panels.editHandler({body, EventKind::OnKey}, 0);
    settle();
    QTest::keyClicks(QApplication::focusWidget(), "print(key)");
    trigger("save");
    CHECK_THAT(folder.read(file), Catch::Contains("<Event Name=\"OnKey\">print(key)</Event>"));

    trigger("play");
    QTest::keyPress(QApplication::focusWidget(), Qt::Key_D);
    workspace.runs.stepOnce();
    REQUIRE_FALSE(workspace.log.messages().empty());
    CHECK(workspace.log.messages().back().text == "D");
    CHECK_FALSE(workspace.options().style.isDynamic);
}

TEST_CASE_METHOD(Editor, "A script is not saved by leaving it, and closing it asks") {
    window.shell().panels.editFile(folder.write("a.lua", "return 1"), 1);
    settle();
    QWidget* code = QApplication::focusWidget();
    QTest::keyClicks(code, "oops ");
    canvas().setFocus();
    settle();
    code->setFocus();
    QTest::keyClick(code, Qt::Key_W, Qt::ControlModifier);
    answer("Discard");
    settle();
    CHECK(folder.read("a.lua") == "return 1");
    CHECK(workspace.current().file() == file);
    CHECK(window.focusWidget() == &canvas());
}

TEST_CASE_METHOD(Editor, "The Console takes the keyboard when it is opened, and keeps it through an undo") {
    select("Body");
    window.shell().panels.editFile(folder.write("a.lua", "return 1"), 1);
    settle();
    for (QToolButton* tab : window.findChild<QWidget*>("strip")->findChildren<QToolButton*>()) {
        if (tab->text() == "Console") {
            tab->click();
        }
    }
    auto& prompt = find<QLineEdit>("Prompt");
    REQUIRE(QApplication::focusWidget() == &prompt);
    QTest::keyClicks(&prompt, "selection.Mass = 5\r");
    REQUIRE(named(world(), "Body").as<Body>().mass == 5);
    trigger("undo");
    CHECK(writeWorld(world()) == bytes);
    CHECK(QApplication::focusWidget() == &prompt);
}

TEST_CASE_METHOD(Editor, "Play saves the scripts that have been changed") {
    window.shell().panels.editFile(folder.write("a.lua", "\nreturn 1\n"), 1);
    settle();
    QTest::keyClicks(QApplication::focusWidget(), "x = 1");
    trigger("play");
    CHECK(folder.read("a.lua") == "x = 1\nreturn 1\n");
}

} // namespace orb::test
