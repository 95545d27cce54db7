#include "editor/core/inspect/event_rows.h"
#include "editor/ui/panels/script/code_editor.h"
#include "tests/editor/ui/editor.h"

namespace orb::test {

TEST_CASE_METHOD(Editor,
                 "A handler that is typed in the Script panel is saved with the world and hears keys") {
    const Id body = named(world(), "Body").id;
    REQUIRE(edit(workspace.document(), "Add", [&](Transaction& adding) {
        adding.modify(body, [](Element& element) { element.events.push_back({.kind = EventKind::OnKey}); });
    }));
    emit workspace.handlerWanted({body, EventKind::OnKey}, 0);
    settle();
    QTest::keyClicks(QApplication::focusWidget(), "print(key)");
    trigger("save");
    CHECK_THAT(folder.read(file), Catch::Contains("<Event Name=\"OnKey\">print(key)</Event>"));

    trigger("play");
    QTest::keyPress(QApplication::focusWidget(), Qt::Key_D);
    workspace.stepOnce();
    REQUIRE_FALSE(workspace.log().empty());
    CHECK(workspace.log().back().text == "D");
    CHECK_FALSE(workspace.options().style.isDynamic);
}

TEST_CASE_METHOD(Editor, "Play saves the scripts that have been changed") {
    emit workspace.fileWanted(folder.write("a.lua", "\nreturn 1\n"), 1);
    settle();
    QTest::keyClicks(QApplication::focusWidget(), "x = 1");
    trigger("play");
    CHECK(folder.read("a.lua") == "x = 1\nreturn 1\n");
}

} // namespace orb::test
