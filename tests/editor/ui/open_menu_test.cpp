#include "editor/core/operations/elements/remove.h"
#include "tests/editor/ui/editor.h"

#include <QDockWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace orb::test {

TEST_CASE_METHOD(Editor, "Move to Layer refuses a Layer that has gone while its menu was open") {
    const Ids body{named(world(), "spare").id};
    workspace.document().select(body);
    trigger("layer.add");
    workspace.document().select(body);
    QMenu& menu = *window.shell().commands.action("moveToLayer")->menu();
    menu.popup({});
    REQUIRE(menu.isVisible());

    workspace.document().undo();
    workspace.document().select(body);
    REQUIRE(menu.actions().size() == 2);
    for (QAction* action : menu.actions()) {
        action->trigger();
    }
    CHECK(writeWorld(world()) == bytes);
}

TEST_CASE_METHOD(Editor, "The list of what is under the pointer closes when the world changes") {
    const Id body = named(world(), "spare").id;
    QTest::mouseMove(&canvas(), onCanvas(world().at(body).position));
    trigger("underPointer");
    REQUIRE(QApplication::activePopupWidget() != nullptr);
    edit(workspace.document(), "Delete", [&](Transaction& edit) { removeElements(edit, {body}); });
    CHECK(QApplication::activePopupWidget() == nullptr);
}

TEST_CASE_METHOD(Editor, "The menu of a Fracture's Pieces closes when the world changes") {
    auto* dock = window.findChild<QDockWidget*>("Physics");
    dock->show();
    find<QToolButton>("Fractures").click();
    settle();
    QList<QPushButton*> buttons = dock->findChildren<QPushButton*>();
    buttons.removeIf([](const QPushButton* button) { return button->menu() == nullptr; });
    REQUIRE_FALSE(buttons.empty());
    QMenu& menu = *buttons.front()->menu();
    menu.popup({});
    REQUIRE(menu.isVisible());

    edit(workspace.document(), "Remove",
         [](Transaction& edit) { edit.settings().physics.fractures.clear(); });
    CHECK_FALSE(menu.isVisible());
}

} // namespace orb::test
