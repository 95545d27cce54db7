#include "editor/core/operations/elements/create.h"
#include "editor/core/play/plot.h"
#include "editor/ui/files/file_drop.h"
#include "editor/ui/widgets/line_view.h"
#include "engine/platform/process.h"
#include "tests/editor/ui/editor.h"
#include "tests/support/course.h"

namespace orb::test {
namespace {

struct Playing : Editor {
    void open(const std::string& content, const std::string& ground,
              const std::string& attributes = "CameraTarget='1000001'") {
        workspace.files.open({folder.write(
            "b.world.xml", fmt::format("<World {}><Layer><WorldSpace Position='640 360'><StaticBody "
                                       "ID='1000000'>{}</StaticBody>{}</WorldSpace></Layer></World>",
                                       attributes, ground, content))});
        settle();
    }

    Playtest& play() const { return *workspace.current().play; }

    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, onCanvas(point));
    }

    static void waitUntil(const std::function<bool()>& isSo) { REQUIRE(QTest::qWaitFor(isSo, 120'000)); }
};

const std::string player = block("hero", {100, 579}, {24, 40}, behaviour("Character"), "ID='1000001'");

} // namespace

TEST_CASE_METHOD(Playing, "Explore finds a way, says when an edit breaks it, and a click shows a run") {
    open(player, floorShape + slab({880, 540, 920, 600}, "Name='Goal'", behaviour("Goal")));
    const Exploration& robot = workspace.exploration;
    trigger("explore");
    waitUntil([&] { return robot.report()->way && robot.leadTo({500, 585}) != nullptr; });

    edit(workspace.document(), "", [](Transaction& edit) {
        addShape(edit, polygonThrough({{700, -900}, {740, -900}, {740, 600}, {700, 600}}), Id::None, {});
    });
    waitUntil([&] { return !robot.report()->brokenWays.empty() && robot.leadTo({500, 585}) != nullptr; });
    CHECK(robot.findingAt({900, 570}, 1) != nullptr);

    click({500, 585});
    waitUntil([&] { return workspace.isPlaying() && play().isPaused; });
    CHECK(robot::cellAt(named(play().world(), "hero").position, robot::Reach::side) ==
          robot::cellAt({500, 585}, robot::Reach::side));
    trigger("explore");
    CHECK(robot.report() == nullptr);
}

TEST_CASE_METHOD(Playing, "After an undo, Explore does not miss the ways that needed what was undone") {
    open(player, floorShape + slab({500, 300, 540, 340}, "Name='Goal'", behaviour("Goal")));
    const Exploration& robot = workspace.exploration;
    trigger("explore");
    waitUntil([&] { return robot.leadTo({500, 585}) != nullptr; });
    edit(workspace.document(), "", [](Transaction& edit) {
        addShape(edit, polygonThrough({{400, 490}, {640, 490}, {640, 600}, {400, 600}}), Id::None, {});
    });
    waitUntil([&] { return robot.report()->way.has_value(); });
    trigger("undo");
    waitUntil([&] { return !robot.report()->way; });
    CHECK(robot.report()->brokenWays.empty());
}

TEST_CASE_METHOD(Playing,
                 "A new world, a hill and a dropped part each start with the setting that they need") {
    for (const char* command : {"new", "tool.freehand"}) {
        workspace.changeOptions([](Options& options) { options.style.isDynamic = true; });
        trigger(command);
        CHECK_FALSE(workspace.options().style.isDynamic);
    }
    placeFiles(window.shell(), {builtInFolder() / "parts/lift.prefab.xml"}, canvas().dropPointer());
    CHECK(workspace.options().tool == "Select");
}

TEST_CASE_METHOD(Playing, "A run leaves the view on what is far from the player, until a key is pressed") {
    open(player, floorShape);
    workspace.current().view = View{{5000, 300}, 1};
    trigger("play");
    CHECK(canvas().view().centre.x == 5000);
    QTest::keyClick(&canvas(), Qt::Key_Right);
    CHECK(canvas().view().centre.x < 1000);
}

TEST_CASE_METHOD(Playing, "In a run, Shift+click adds to the selection, and a click reaches a Joint") {
    open(ball("a", "ID='1000001' Position='300 300'") + ball("b", "Position='600 580'") +
             "<Joint Name='pin' Type='Pin' BodyA='1000000' BodyB='1000001' Position='300 100'/>",
         floorShape, "");
    trigger("pause");
    const auto chosen = [&] { return workspace.document().selection().ids; };
    click({300, 200});
    CHECK(chosen() == IdSet{named(world(), "pin").id});
    click({600, 580}, Qt::ShiftModifier);
    CHECK(chosen().size() == 2);
    click({600, 580}, Qt::ShiftModifier);
    CHECK(chosen() == IdSet{named(world(), "pin").id});
}

TEST_CASE_METHOD(Playing, "The canvas and the Outline show the world that a run has loaded") {
    folder.write("next.world.xml",
                 "<World Background='1 0 0 1'><Layer><WorldSpace ID='77' Position='90000 "
                 "0'><Body Name='there' Manual='true'/><Body Manual='true'/></WorldSpace></Layer></World>");
    open(on("OnLoad", "orb.loadWorld('next.world.xml')"), "<Sprite ID='4000050' Name='here'/>", "");
    workspace.current().view = canvas().view();
    trigger("play");
    waitUntil([&] { return workspace.runs.isPlayingElsewhere(); });
    select("here");
    waitUntil([&] {
        return canvas().grab().toImage().pixelColor(canvas().rect().center() + QPoint(30, 30)) == Qt::red;
    });
    const auto& outline = find<LineView>("Outline");
    CHECK(outline.lineCount() == 3);
    trigger("play");
    CHECK(outline.lineCount() == 2);
}

TEST_CASE("The energy of a falling Body is plotted as level") {
    Timeline timeline(level(ball("a", "Position='0 0'")), {});
    while (timeline.position() < 120) {
        timeline.step();
    }
    const Series energy =
        plotOf(timeline.recording(), timeline.world(), named(timeline.world(), "a").id, {0, 60, 120}).at(2);
    CHECK(std::abs(*energy.values[2] - *energy.values[0]) < energy.leastSpan / 1000);
}

} // namespace orb::test
