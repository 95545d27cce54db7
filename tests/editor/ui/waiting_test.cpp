#include "editor/core/commands/selection_commands.h"
#include "editor/ui/shell/busy_card.h"
#include "editor/ui/widgets/number_field.h"
#include "tests/editor/ui/editor.h"

#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace orb::test {

namespace {

/// An edit is under way, half done, until it is let go.
struct WaitingEditor : Editor {
    WaitingEditor() {
        select("Body");
        workspace.jobs.patience = std::chrono::milliseconds(0);
        edit(workspace.document(), "<b>Waiting", [mayEnd = mayEnd](Transaction& edit) {
            for (ProgressScope progress(1, 2); !*mayEnd; progress.beginStep(1)) {
                std::this_thread::yield();
            }
            edit.settings().name = "done";
        });
        workspace.jobs.patience.reset();
    }

    BusyCard& awaitCard() const {
        auto* card = window.findChild<BusyCard*>();
        REQUIRE(QTest::qWaitFor(
            [&] { return card->isVisible() && card->findChild<QProgressBar*>()->value() > 0; }, 60'000));
        return *card;
    }

    void letItEnd() {
        *mayEnd = true;
        workspace.jobs.finishAll();
        settle();
    }

    std::shared_ptr<std::atomic<bool>> mayEnd = std::make_shared<std::atomic<bool>>();
};

} // namespace

TEST_CASE_METHOD(WaitingEditor,
                 "Slow work shows how far it is on a card, which leaves the keyboard where it is") {
    workspace.jobs.patience = windowPatience;
    const BusyCard& card = awaitCard();
    CHECK(card.findChild<QLabel*>()->text() == "<b>Waiting…");
    CHECK(QApplication::activeModalWidget() == nullptr);
    CHECK(canvas().hasFocus());
    letItEnd();
    CHECK(card.isHidden());
    CHECK(world().settings.name == "done");
}

TEST_CASE_METHOD(WaitingEditor, "Keys and shortcuts that come during slow work act after it, in order") {
    const double start = named(world(), "Body").position.x;
    for (int i = 0; i < 3; ++i) {
        QTest::keyClick(window.windowHandle(), Qt::Key_Right);
    }
    QTest::keyClick(window.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
    CHECK(workspace.document().history().count() == 0);
    letItEnd();
    CHECK(world().settings.name == "done");
    CHECK(named(world(), "Body").position.x == start + 2);
}

TEST_CASE_METHOD(WaitingEditor,
                 "Esc or the card's button cancels slow work, and drops the keys that were waiting") {
    workspace.jobs.patience = windowPatience;
    const int way = GENERATE(0, 1, 2);
    QTest::keyClick(window.windowHandle(), Qt::Key_Delete);
    if (way == 1) {
        const auto* button = awaitCard().findChild<QPushButton*>();
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          button->mapTo(&window, button->rect().center()));
    } else {
        if (way == 2) {
            awaitCard();
        }
        QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
    }
    REQUIRE(QTest::qWaitFor([&] { return !workspace.jobs.isBusy(); }, 60'000));
    letItEnd();
    CHECK(writeWorld(world()) == bytes);
    CHECK(workspace.document().selection().ids.size() == 1);
}

TEST_CASE_METHOD(Editor,
                 "A picture that is late keeps its own selection, and the old one is panned meanwhile") {
    trigger("selectAll");
    settle();
    const QRect patch(onCanvas(named(world(), "Body").position) - QPoint(30, 30), QSize(60, 60));
    const QImage before = canvas().grab(patch).toImage();
    workspace.jobs.patience = std::chrono::milliseconds(0);
    QTest::mousePress(&canvas(), Qt::MiddleButton, {}, {50, 50});
    QTest::mouseMove(&canvas(), {150, 50});
    QTest::mouseRelease(&canvas(), Qt::MiddleButton, {}, {150, 50});
    CHECK(canvas().grab(patch.translated(100, 0)).toImage() == before);

    workspace.document().deselect();
    for (int frame = 0; frame < 2; ++frame) {
        workspace.jobs.finishAll();
        canvas().repaint();
    }
    CHECK(canvas().grab(patch.translated(100, 0)).toImage() != before);
}

TEST_CASE_METHOD(Editor, "The Inspector may be rebuilt while one of its rows has a dialog open") {
    pasteXml(workspace.document(), "<Body><Event Name='OnLoad'>print(1)</Event></Body>", std::nullopt);
    QPointer<QToolButton> button;
    REQUIRE(QTest::qWaitFor([&] {
        for (QToolButton* each : window.findChildren<QToolButton*>()) {
            button = each->text().startsWith("Use a Lua file") ? each : button.data();
        }
        return button != nullptr;
    }));
    QTest::mouseClick(button, Qt::LeftButton);
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    REQUIRE(dialog != nullptr);
    workspace.document().deselect();
    REQUIRE(QTest::qWaitFor([&] { return button.isNull(); }));

    const std::string before = writeWorld(world());
    dialog->selectFile(toQString(folder.write("a.lua", "").string()));
    static_cast<QDialog*>(dialog)->done(QDialog::Accepted);
    CHECK(writeWorld(world()) == before);
}

TEST_CASE_METHOD(Editor, "Repeats of a held key are dropped once the editor has fallen behind them") {
    select("Body");
    const double start = named(world(), "Body").position.x;
    const auto movedAfter = [&](ulong time, bool isRepeat) {
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Right, {}, {}, isRepeat);
        press.setTimestamp(time);
        QApplication::sendEvent(&canvas(), &press);
        return named(world(), "Body").position.x - start;
    };
    CHECK(movedAfter(1000, false) == 1);
    QTest::qSleep(200);
    CHECK(movedAfter(1040, true) == 1);
    CHECK(movedAfter(1000, true) == 2); // As Wayland stamps it.
    CHECK(movedAfter(600'000, true) == 3);
    CHECK(movedAfter(1080, false) == 4);
}

} // namespace orb::test
