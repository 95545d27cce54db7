#include "editor/core/selection_commands.h"
#include "editor/ui/files/busy_card.h"
#include "editor/ui/widgets/number_field.h"
#include "tests/editor/ui/editor.h"

#include <QLabel>
#include <QTabBar>

#include <future>

namespace orb::test {

namespace {

/// Does something in the middle of slow work, once its card shows.
void whileCardShows(QWidget& window, const std::string& doing,
                    const std::function<void(QWidget& card)>& act) {
    std::promise<void> acted;
    std::function<void()> look = [&] {
        if (auto* card = window.findChild<QWidget*>("busy")) {
            act(*card);
            acted.set_value();
        } else {
            QMetaObject::invokeMethod(&window, look, Qt::QueuedConnection);
        }
    };
    look();
    runWhileBusy(window, doing, [done = acted.get_future().share()] { done.wait(); });
}

/// Out of sight.
void pasteMany(Document& document) {
    std::string xml;
    for (std::size_t i = 0; i < Document::many; ++i) {
        xml += "<Sprite Position='-9000 0' Size='8 8'/>";
    }
    pasteXml(document, xml, std::nullopt);
}

} // namespace

TEST_CASE_METHOD(Editor, "Slow work shows a card, which leaves the keyboard where it is") {
    whileCardShows(window, "<b>Waiting", [&](QWidget& card) {
        CHECK(card.isVisible());
        CHECK(card.findChild<QLabel*>()->text() == "<b>Waiting…");
        CHECK(QApplication::activeModalWidget() == nullptr);
        CHECK(canvas().hasFocus());
    });
    CHECK(window.findChild<QWidget*>("busy") == nullptr);
}

TEST_CASE_METHOD(Editor, "Timers, and a field that loses the keyboard, wait for the end of slow work") {
    select("Body");
    auto& field = find<NumberField>("Position x");
    type(field, "7");
    QTimer timer;
    timer.setSingleShot(true);
    timer.start(0);
    whileCardShows(window, "Waiting", [&](QWidget& /*card*/) { field.clearFocus(); });
    CHECK(timer.isActive());
    CHECK(named(world(), "Body").position.x == 400);
    settle();
    CHECK_FALSE(timer.isActive());
    CHECK(named(world(), "Body").position.x == 7);
}

TEST_CASE_METHOD(Editor, "A tab whose closing was asked for stays until slow work has ended") {
    trigger("new");
    const std::size_t before = workspace.worlds().size();
    emit window.findChild<QWidget*>("tabRow")->findChild<QTabBar*>()->tabCloseRequested(1);
    whileCardShows(window, "Waiting", [](QWidget& /*card*/) {});
    CHECK(workspace.worlds().size() == before);
    settle();
    CHECK(workspace.worlds().size() == before - 1);
}

TEST_CASE_METHOD(Editor, "A large world is drawn as long work, and its old picture is panned meanwhile") {
    pasteMany(workspace.document());
    workspace.document().deselect();
    settle();
    const QRect patch(onCanvas(named(world(), "Body").position) - QPoint(30, 30), QSize(60, 60));
    const QImage before = canvas().grab(patch).toImage();
    std::vector<std::string> jobs;
    QImage meanwhile;
    workspace.runsLongWork = [&](const std::string& doing, const std::function<void()>& job) {
        jobs.push_back(doing);
        meanwhile = canvas().grab(patch.translated(100, 0)).toImage();
        job();
    };
    QTest::mousePress(&canvas(), Qt::MiddleButton, {}, {50, 50});
    QTest::mouseMove(&canvas(), {150, 50});
    QTest::mouseRelease(&canvas(), Qt::MiddleButton, {}, {150, 50});
    settle();
    CHECK(jobs == std::vector<std::string>{"Drawing"});
    CHECK(meanwhile == before);
}

TEST_CASE_METHOD(Editor, "A scrub of many says its value, and is applied when it ends") {
    pasteMany(workspace.document());
    REQUIRE(
        QTest::qWaitFor([&] { return window.findChild<QWidget*>("Sprite/Color/Color") != nullptr; }, 60'000));
    settle();
    std::string notice;
    const QObject listener;
    QObject::connect(&workspace, &Workspace::notice, &listener,
                     [&](const std::string& news) { notice = news; });
    const Id sprite = *workspace.document().selection().ids.begin();
    auto& field = find<NumberField>("Position y");

    hold(field, {10, 10}, {50, 10});
    QTest::keyClick(&field, Qt::Key_Escape);
    QTest::mouseRelease(&field, Qt::LeftButton, {}, {50, 10});
    CHECK(notice == "Position is left as it was");
    CHECK(QTest::qWaitFor([&] { return field.text() == "0"; }, 60'000));

    hold(field, {10, 10}, {50, 10});
    CHECK(field.text() == "40");
    CHECK(world().at(sprite).position.y == 0);
    CHECK(notice == "Position: -9000 40. So many follow only when you finish");
    QTest::mouseRelease(&field, Qt::LeftButton, {}, {50, 10});
    CHECK(world().at(sprite).position.y == 40);
    CHECK(workspace.document().history().count() == 2);
}

TEST_CASE_METHOD(Editor, "A live change of many is long work, and reaches the run alone") {
    pasteMany(workspace.document());
    workspace.setPaused(true);
    REQUIRE(
        QTest::qWaitFor([&] { return window.findChild<QWidget*>("Sprite/Color/Color") != nullptr; }, 60'000));
    settle();
    std::vector<std::string> jobs;
    const LongWork usual = workspace.runsLongWork;
    workspace.runsLongWork = [&](const std::string& doing, const std::function<void()>& job) {
        jobs.push_back(doing);
        usual(doing, job);
    };
    emit find<NumberField>("Position y").numberEntered(40);
    workspace.runsLongWork = usual;

    const Id sprite = *workspace.document().selection().ids.begin();
    CHECK(std::ranges::count(jobs, "Changing the run") == 1);
    CHECK(workspace.current().shownWorld().at(sprite).position.y == 40);
    CHECK(world().at(sprite).position.y == 0);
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
