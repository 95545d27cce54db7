#include "tests/editor/ui/editor.h"

#include <QComboBox>
#include <QDockWidget>
#include <QToolButton>

namespace orb::test {

TEST_CASE_METHOD(Editor,
                 "The Physics panel adds a Constraint between two Bodies that are clicked, and edits it") {
    auto* dock = window.findChild<QDockWidget*>("Physics");
    dock->show();
    window.resizeDocks({dock}, {200}, Qt::Vertical);
    settle();
    for (const char* page : {"Pairs", "Fractures", "Collision Layers", "Materials", "Constraints"}) {
        find<QToolButton>(page).click();
        settle();
    }
    find<QPushButton>("Add Entry").click();
    for (const char* name : {"Body", "spare"}) {
        QTest::mouseClick(&canvas(), Qt::LeftButton, {}, onCanvas(named(world(), name).position));
    }
    settle();
    REQUIRE(world().settings.physics.constraints.size() == 2);
    auto* length = dock->findChild<QWidget*>("Constraint 2/Length/Length");
    REQUIRE(length != nullptr);
    type(*length->findChild<QLineEdit*>(), "64*2\r");
    const Constraint& added = world().settings.physics.constraints.back();
    CHECK(added.a == "Body");
    CHECK(added.b == "spare");
    CHECK(added.length == 128);
}

TEST_CASE_METHOD(Editor, "A new Material asks for its name, unless the page has been turned meanwhile") {
    auto* dock = window.findChild<QDockWidget*>("Physics");
    dock->show();
    find<QToolButton>("Pairs").click();
    find<QPushButton>("Add Entry").click();
    find<QToolButton>("Materials").click();
    const std::size_t before = world().settings.physics.materials.size();

    find<QPushButton>("Add Entry").click();
    find<QToolButton>("Pairs").click();
    settle();
    CHECK(world().settings.physics.materials.size() == before + 1);
    CHECK_FALSE(dock->isAncestorOf(QApplication::focusWidget()));

    find<QToolButton>("Materials").click();
    find<QPushButton>("Add Entry").click();
    settle();
    const auto* name = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    REQUIRE(name != nullptr);
    CHECK(name->selectedText().toStdString() == world().settings.physics.materials.back().name);
}

TEST_CASE_METHOD(Editor, "The Constraints table shows long Names and its Types whole in a small window") {
    const std::string name = "the left front wheel of the cart";
    edit(workspace.document(), "Name", [&](Transaction& edit) {
        Constraint& constraint = edit.settings().physics.constraints.front();
        constraint.name = constraint.a = constraint.b = name;
    });
    window.resize(1366, 768);
    auto* dock = window.findChild<QDockWidget*>("Physics");
    dock->show();
    find<QToolButton>("Constraints").click();
    settle();
    settle();
    QList<QLineEdit*> fields = dock->findChildren<QLineEdit*>();
    fields.removeIf([&](const QLineEdit* field) { return field->text() != toQString(name); });
    CHECK(fields.size() == 3);
    for (const QLineEdit* field : fields) {
        CHECK(field->width() >= field->fontMetrics().horizontalAdvance(field->text()) + 16);
    }
    const auto* kind = dock->findChild<QComboBox*>();
    CHECK(kind->width() >= kind->fontMetrics().horizontalAdvance(kind->currentText()) + 36);
}

} // namespace orb::test
