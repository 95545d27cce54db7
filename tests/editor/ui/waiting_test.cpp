#include "editor/ui/files/busy_card.h"
#include "tests/editor/ui/editor.h"

#include <QLabel>

#include <future>

namespace orb::test {

TEST_CASE_METHOD(Editor, "Slow work shows a card, which leaves the keyboard where it is") {
    std::promise<void> seen;
    QTimer::singleShot(0, [&] {
        const auto* card = window.findChild<QWidget*>("busy");
        CHECK(card->isVisible());
        CHECK(card->findChild<QLabel*>()->text() == "<b>Waiting…");
        CHECK(QApplication::activeModalWidget() == nullptr);
        CHECK(canvas().hasFocus());
        seen.set_value();
    });
    runWhileBusy(window, "<b>Waiting", [done = seen.get_future().share()] { done.wait(); });
    CHECK(window.findChild<QWidget*>("busy") == nullptr);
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
