#include "editor/ui/bars/banner.h"
#include "editor/ui/dialogs/welcome.h"
#include "tests/editor/ui/editor.h"

#include <QFileDialog>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>
#include <QToolButton>

namespace orb::test {

TEST_CASE_METHOD(Editor, "The welcome card shows each sample's picture, and opens one as a copy") {
    trigger("welcome");
    for (const fs::path& sample : FileFlow::samples()) {
        CHECK_FALSE(find<QToolButton>(FileFlow::titleOf(sample)).icon().isNull());
    }
    find<QToolButton>("Playground").click();
    settle();
    CHECK(world().settings.name == "Playground");
    CHECK(workspace.current().file().empty());
    CHECK_THROWS(find<QWidget>("Welcome"));
}

TEST_CASE_METHOD(Editor, "The welcome card leads to a game of one's own in two clicks") {
    trigger("welcome");
    find<QToolButton>("New Driving").click();
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    REQUIRE(dialog != nullptr);
    CHECK_FALSE(fs::exists(toPath(dialog->selectedFiles().at(0))));
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(toQString((folder / "Mine").string()));
    static_cast<QDialog*>(dialog)->accept();
    settle();
    CHECK(workspace.current().assets().root == folder / "Mine");
    CHECK(world().settings.cameraTarget != Id::None);
}

TEST_CASE_METHOD(Editor, "The welcome card lists recent files that exist, and goes when work starts") {
    settings.setValue("files/recent", QStringList{"/no/such.world.xml", toQString(file.string())});
    trigger("welcome");
    CHECK(find<QWidget>("Welcome").findChildren<QWidget*>("field").size() == 1);
    QTest::keyClick(&canvas(), Qt::Key_R);
    settle();
    CHECK_THROWS(find<QWidget>("Welcome"));
}

TEST_CASE_METHOD(Editor, "The welcome card scrolls only when the canvas is too small, and Esc closes it") {
    canvas().setFixedSize(700, 600);
    trigger("welcome");
    settle();
    const auto& card = find<QScrollArea>("Welcome");
    CHECK_FALSE(card.verticalScrollBar()->isVisible());

    canvas().setFixedHeight(300);
    settle();
    CHECK(canvas().rect().contains(card.geometry()));
    CHECK(card.verticalScrollBar()->isVisible());
    CHECK_FALSE(card.horizontalScrollBar()->isVisible());

    QTest::keyClick(&canvas(), Qt::Key_Escape);
    settle();
    CHECK_THROWS(find<QWidget>("Welcome"));
}

TEST_CASE_METHOD(Editor, "The welcome card makes room for a Banner") {
    canvas().setFixedSize(700, 400);
    trigger("welcome");
    auto* banner = new Banner(canvas());
    banner->say("There is work to recover.");
    settle();
    const auto& card = find<QWidget>("Welcome");
    CHECK(card.geometry().bottom() < banner->y());

    const int height = card.height();
    banner->hide();
    settle();
    CHECK(card.height() > height);
}

TEST_CASE_METHOD(Editor, "The tutorial opens beside the canvas, covers nothing, and gives its room back") {
    window.resize(1366, 768);
    window.shell().panels.resetLayout();
    settle();
    const int width = canvas().width();
    auto& text = find<QTextBrowser>("Tutorial");
    CHECK_FALSE(text.isVisible());

    trigger("tutorial");
    settle();
    CHECK(text.toPlainText().startsWith("A game in ten minutes"));
    CHECK(text.isVisible());
    CHECK(text.window() == &window);
    CHECK(text.width() >= 280);
    CHECK(text.height() >= 300);

    text.actions().front()->trigger();
    settle();
    CHECK_FALSE(text.isVisible());
    CHECK(canvas().width() == width);
}

} // namespace orb::test
