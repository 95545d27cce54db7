#include "editor/core/commands/selection_commands.h"
#include "editor/core/play/plot.h"
#include "editor/ui/panels/timeline/track.h"
#include "editor/ui/widgets/number_field.h"
#include "tests/editor/ui/editor.h"
#include "tests/support/scripted.h"

#include <QListWidget>

namespace orb::test {

namespace {

/// A ball over a floor, and a pendulum.
struct Tester : Editor {
    Tester() {
        workspace.files.open({folder.write(
            "b.world.xml",
            levelXml(ball("a", "Position='300 100'") + ball("bob", "ID='1000009' Position='900 100'") +
                         "<Joint Name='rod' Type='Pin' BodyA='1000000' BodyB='1000009' Position='700 100'/>",
                     floorShape))});
        bytes = writeWorld(world());
    }

    void step(int count) {
        for (int i = 0; i < count; ++i) {
            workspace.runs.stepOnce();
        }
        settle();
    }

    void tune(const QString& field, const QString& text) const {
        type(find<NumberField>(field), text);
        QTest::keyClick(&find<NumberField>(field), Qt::Key_Return);
    }

    Playtest& play() const { return *workspace.current().play; }

    const Element& shown(const std::string& name) const {
        return named(workspace.current().shownWorld(), name);
    }
};

/// Around the pixels that differ between two pictures of one size.
QRect changedArea(const QImage& before, const QImage& after) {
    QRect area;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            if (before.pixel(x, y) != after.pixel(x, y)) {
                area |= QRect(x, y, 1, 1);
            }
        }
    }
    return area;
}

} // namespace

TEST_CASE_METHOD(
    Tester,
    "Timeline: dropping live changes leaves the document's bytes alone, and keeping some is one undo step") {
    select("a");
    step(10);
    tune("Mass kg", "7");
    tune("Angle °", "30");
    CHECK(shown("a").as<Body>().mass == 7);
    CHECK(writeWorld(world()) == bytes);
    trigger("play");
    auto& list = find<QListWidget>("Live Changes");
    REQUIRE(list.count() == 2);
    CHECK(list.item(0)->text() == "a · Mass: 1 → 7");

    SECTION("dropped") {
        find<QPushButton>("Drop").click();
        CHECK(writeWorld(world()) == bytes);
        CHECK(workspace.document().history().count() == 0);
    }
    SECTION("kept") {
        list.item(1)->setCheckState(Qt::Unchecked);
        find<QPushButton>("Keep").click();
        CHECK(named(world(), "a").as<Body>().mass == 7);
        CHECK(named(world(), "a").as<Body>().angle == 0);
        CHECK(workspace.document().history().count() == 1);
    }
    CHECK_FALSE(list.isVisible());
}

TEST_CASE_METHOD(Tester, "Timeline: a live change has one tick box, clear of its text") {
    select("a");
    step(1);
    tune("Mass kg", "7");
    trigger("play");
    settle();
    auto& list = find<QListWidget>("Live Changes");
    const QImage ticked = list.grab().toImage();
    list.item(0)->setCheckState(Qt::Unchecked);
    const QImage unticked = list.grab().toImage();
    list.item(0)->setText(" ");
    const QRect box = changedArea(ticked, unticked);
    const QRect text = changedArea(unticked, list.grab().toImage());
    REQUIRE_FALSE(box.isEmpty());
    CHECK(box.width() == box.height());
    CHECK(box.right() < text.left());
}

TEST_CASE_METHOD(Tester,
                 "Timeline: a live change can be kept after the game has loaded its own world again") {
    select("a");
    step(1);
    play().evaluate("orb.loadWorld('b.world.xml')", {});
    step(2);
    tune("Mass kg", "7");
    trigger("play");
    CHECK(find<QListWidget>("Live Changes").count() == 1);
}

TEST_CASE_METHOD(Tester, "Timeline: closing asks about a live change that was neither kept nor dropped") {
    select("a");
    step(1);
    tune("Mass kg", "7");
    if (GENERATE(false, true)) {
        trigger("play");
    }
    const fs::path saved = workspace.current().file();
    window.close();
    answer("Save");
    CHECK(window.isHidden());
    CHECK(named(*loadWorld(saved).world, "a").as<Body>().mass == 7);
}

TEST_CASE_METHOD(Tester, "Timeline: turning the loop off leaves a paused run paused") {
    step(10);
    trigger("loop");
    trigger("pause");
    trigger("loop");
    CHECK(play().isPaused);
}

TEST_CASE_METHOD(Tester, "Timeline: a drag on the track rewinds, and playing on catches up") {
    step(60);
    const Vec2 end = shown("bob").position;
    trigger("stepBack");
    settle();
    auto& track = static_cast<Track&>(find<QWidget>("Timeline"));
    drag(track, {static_cast<int>(track.xOf(50)), 5}, {static_cast<int>(std::lround(track.xOf(20))), 5});
    CHECK(play().timeline()->position() == 20);
    CHECK(shown("a").position.y == Approx(129).margin(1));
    play().setKey("Right", true);
    play().isPaused = false;
    while (play().timeline()->position() < 60) {
        play().advance(1.0 / 600);
    }
    CHECK(shown("bob").position == end);
}

TEST_CASE_METHOD(Tester, "Timeline: a loop stays in its range, and speed scales the clock") {
    step(60);
    play().loop = {20, 30};
    play().isPaused = false;
    std::set<std::int64_t> seen;
    for (int i = 0; i < 60; ++i) {
        play().advance(1.0 / 120);
        seen.insert(play().timeline()->position());
    }
    CHECK(seen.size() == 11);
    CHECK(*seen.begin() == 20);
    play().speed = 0.1;
    play().loop = {0, 60};
    play().timeline()->seek(0);
    for (int i = 0; i < 100; ++i) {
        play().advance(0.01);
    }
    CHECK(play().timeline()->position() == Approx(6).margin(1));
}

TEST_CASE_METHOD(
    Tester, "Timeline: Replay with Changes has the change from the start and the earlier run as a ghost") {
    step(30);
    const Vec2 before = shown("a").position;
    workspace.runs.tune({{Tweak::Scope::Physics, Id::None, {}, "Gravity", Vec2{0, 1000}}});
    trigger("replay");
    step(30);
    CHECK(shown("a").position.y - 100 == Approx(2 * (before.y - 100)));
    CHECK(named(*play().ghost(), "a").position == Near{before, 0.02});
    CHECK(writeWorld(world()) == bytes);
}

TEST_CASE_METHOD(Tester, "Timeline: Keep Pose and Settle are one undo step each") {
    select("bob");
    step(30);
    const Vec2 swung = shown("bob").position;
    trigger("keepPose");
    trigger("play");
    CHECK(named(world(), "bob").position == Near{swung, 0.01});
    select("a");
    trigger("settle");
    CHECK(named(world(), "a").position == Near{{300, 580}, 1});
    CHECK(named(world(), "bob").position == Near{swung, 0.01});
    CHECK(workspace.document().history().count() == 2);
}

TEST_CASE_METHOD(Tester, "Timeline: the path of a Body follows as the ground under it is moved") {
    const auto endsAt = [&](double y) {
        return QTest::qWaitFor(
            [&] {
                const std::vector<Trail>& trails = workspace.runs.pathPreview().trails();
                return !trails.empty() && std::abs(trails[0].points.back().y - y) < 1;
            },
            60'000);
    };
    select("a");
    CHECK(endsAt(580));
    select("floor");
    nudgeSelection(workspace.document(), {0, -100});
    CHECK(endsAt(480));
}

TEST_CASE_METHOD(Tester,
                 "Timeline: a plot has a falling Body's speed and constant energy, and a rod's force") {
    step(75);
    const Recording& recording = play().timeline()->recording();
    const std::vector<Series> fall = plotOf(recording, world(), named(world(), "a").id, {0, 60});
    CHECK(fall.at(0).values[1].value() == Approx(500));
    CHECK(fall.at(1).values[1].value() == Approx(-254).margin(1));
    CHECK(fall.at(2).values[1].value() == Approx(0).margin(1));
    // At the foot of its swing, three times its weight.
    CHECK(plotOf(recording, world(), named(world(), "rod").id, {70}).at(0).values[0].value() ==
          Approx(1500).epsilon(0.05));
}

} // namespace orb::test
