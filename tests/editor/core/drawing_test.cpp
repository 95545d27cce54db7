#include "editor/core/document/transaction.h"
#include "engine/geometry/polygon.h"
#include "tests/editor/desk.h"

namespace orb::test {

TEST_CASE_METHOD(Desk, "A static rectangle is Ground with a look and is one undo step") {
    const std::string before = bytes();
    const Id shape = draw("Rectangle", {100, 500}, {400, 560});
    CHECK(world().at(selected().parent).is<StaticBody>());
    CHECK(bounds(shape) == Rect{100, 500, 400, 560});
    CHECK(selected().as<Shape>().material == "Ground");
    CHECK(firstChild(shape).as<Sprite>().clip);
    document.undo();
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(Desk, "A dynamic Shape gets a Body at its centroid whose Mass is area times Density") {
    const Id body = drawDynamic("Rectangle", {100, 100}, {200, 150});
    CHECK(selected().position == Vec2{150, 125});
    CHECK(selected().as<Body>().mass == 2 * 1 * 0.6);
    CHECK(firstChild(body).as<Shape>().material == "Wood");
    CHECK(firstChild(body).position == Vec2{});
}

TEST_CASE_METHOD(Desk, "The options choose the Material and whether there is a Sprite") {
    options.style = {.withSprite = false, .material = "Metal"};
    const Id body = drawDynamic("Circle", {100, 100}, {150, 100});
    CHECK(firstChild(body).size == Vec2{50, 0});
    CHECK(selected().as<Body>().mass == Approx(std::numbers::pi * 7.8).epsilon(0.005));
    CHECK(count(Kind::Sprite) == 0);
}

TEST_CASE_METHOD(Desk, "A Shape joins the gear that it is begun on or with Ctrl the Body under it") {
    const Id body = draw("Body", {200, 200}, {200, 200});
    draw("Circle", {204, 203}, {260, 200});
    CHECK(firstChild(body).position == Vec2{});
    const Id arm = draw("Segment", {240, 200}, {340, 200}, {.ctrl = true});
    CHECK(world().at(arm).parent == body);
    CHECK(world().at(arm).size == Vec2{140, 0});
    draw("Segment", {200, 240}, {200, 340});
    CHECK(world().at(selected().parent).is<StaticBody>());
}

TEST_CASE("A Shape lands where it is drawn on a turned Body and leaves a typed Mass alone") {
    Desk desk(level("<Body Name='it' Position='200 200' Angle='30' Mass='7'/>"));
    desk.draw("Rectangle", {200, 200}, {300, 240});
    CHECK(desk.bounds(desk["it"].id).size() == Near{{100, 40}});
    CHECK(desk["it"].as<Body>().mass == 7);
}

TEST_CASE_METHOD(Desk, "Shift squares a rectangle and turns a Segment in steps") {
    CHECK(bounds(draw("Rectangle", {0, 0}, {80, 30}, {.shift = true})).size() == Vec2{80, 80});
    draw("Segment", {300, 300}, {400, 360}, {.shift = true});
    CHECK(angleOf(selected().size - selected().position) == Approx(30).margin(0.01));
}

TEST_CASE_METHOD(Desk, "A dragged Polygon has the chosen sides and fills its box") {
    options.sides = GENERATE(3, 4, 5, 6, 17);
    const Id shape = draw("Polygon", {100, 100}, {300, 250});
    CHECK(std::ssize(selected().as<Shape>().points) == options.sides);
    CHECK(bounds(shape).size() == Near{{200, 150}});
    CHECK(signedArea(selected().as<Shape>().points) > 0);
}

TEST_CASE_METHOD(Desk, "Clicked points close as a Polygon or stay open as a Chain") {
    options.tool = "Polygon";
    for (const Vec2 point : {Vec2{0, 0}, Vec2{10, 100}, Vec2{50, 40}, Vec2{120, 110}}) {
        click(point);
    }
    SECTION("Enter") {
        click({130, 10});
        tools.confirm();
        CHECK(selected().as<Shape>().type == ShapeType::Polygon);
        CHECK(signedArea(selected().as<Shape>().points) > 0);
    }
    SECTION("the first point, after one is taken back") {
        tools.stepBack();
        doubleClick({1, 1});
        CHECK(selected().as<Shape>().points.size() == 3);
    }
    SECTION("a double-click") {
        doubleClick({200, 20});
        CHECK(selected().as<Shape>().type == ShapeType::Chain);
        CHECK(selected().as<Shape>().points.size() == 5);
    }
    SECTION("a crossing is refused, and the points are kept") {
        click({-40, 70});
        tools.confirm();
        CHECK_THAT(notice, Catch::Contains("crosses itself"));
        CHECK(count(Kind::Shape) == 0);
        tools.settle();
    }
    CHECK_FALSE(tools.isBusy());
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(Desk, "A Sprite joins the gear or Shape that it is begun on") {
    const Id body = drawDynamic("Rectangle", {100, 100}, {200, 200});
    CHECK(world().at(draw("Sprite", {150, 150}, {180, 170})).parent == body);
    CHECK(world().at(draw("Sprite", {120, 120}, {60, 70})).parent == firstChild(body).id);
    CHECK(bounds(selected().id) == Rect{60, 70, 120, 120});
    CHECK(world().at(world().at(draw("Sprite", {400, 400}, {450, 450})).parent).is<StaticBody>());
}

TEST_CASE_METHOD(Desk, "A Joint's anchors land at the press and the release") {
    const Id a = drawDynamic("Rectangle", {100, 100}, {200, 200});
    const Id b = drawDynamic("Circle", {400, 150}, {440, 150});
    draw("Joint", {197, 103}, {403, 148});
    CHECK(selected().as<Joint>() == Joint{.bodyA = a, .bodyB = b});
    CHECK(selected().position == Vec2{50, -50});
    CHECK(selected().size == Vec2{});

    options.jointType = JointType::Slide;
    draw("Joint", {400, 150}, {400, 30});
    CHECK(world().at(selected().as<Joint>().bodyB).is<StaticBody>());
    CHECK(selected().as<Joint>().min == 0);
    CHECK(selected().as<Joint>().max == 120);

    options.jointType = JointType::Groove;
    draw("Joint", {400, 150}, {700, 250});
    CHECK(selected().as<Joint>().bodyB == b);
    CHECK(selected().position == Vec2{700, 250});
    CHECK(selected().as<Joint>().groove == Vec2{400, 150});
}

TEST_CASE_METHOD(Desk, "A click where two Bodies overlap hinges them without collision") {
    drawDynamic("Rectangle", {100, 100}, {300, 150});
    drawDynamic("Circle", {130, 140}, {160, 140});
    draw("Joint", {132, 141}, {132, 141});
    CHECK(selected().as<Joint>().type == JointType::Pivot);
    CHECK(selected().as<Joint>().pivot == Vec2{130, 140});
    CHECK_FALSE(selected().as<Joint>().collide);
}

TEST_CASE_METHOD(Desk, "Undoing a Body in the middle of a Joint leaves no Joint") {
    drawDynamic("Circle", {100, 100}, {130, 100});
    options.tool = "Joint";
    hold({100, 100}, {300, 100});
    CHECK(count(Kind::Joint) == 1);
    document.undo();
    tools.release(at({300, 100}));
    CHECK(bytes() == writeWorld(newWorld()));
}

TEST_CASE_METHOD(Desk, "Cancelling any tool in mid-drag puts everything back") {
    drawDynamic("Circle", {100, 100}, {130, 100});
    const std::string before = bytes();
    options.tool = GENERATE("Select", "Body", "Circle", "Rectangle", "Segment", "Polygon", "Sprite", "Tiles",
                            "Joint", "Rope", "Freehand");
    hold({100, 100}, {300, 220});
    CHECK(bytes() != before);
    tools.cancel();
    tools.release(at({300, 220}));
    CHECK(bytes() == before);
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(Desk, "Nothing is drawn on a locked Layer and the status bar says why") {
    edit(document, "Lock", [](Transaction& locking) { locking.settings().layers[0].locked = true; });
    draw("Circle", {100, 100}, {150, 100});
    CHECK(count(Kind::Shape) == 0);
    CHECK_THAT(notice, Catch::Contains("locked"));
}

TEST_CASE_METHOD(Desk, "Points snap to the grid and to vertices unless Ctrl is held") {
    options.snapsToGrid = true;
    CHECK(bounds(draw("Rectangle", {30, 35}, {130, 90})) == Rect{32, 32, 128, 96});
    CHECK(bounds(draw("Rectangle", {301, 301}, {355, 333}, {.ctrl = true})) == Rect{301, 301, 355, 333});
    options.snapsToGrid = false;
    draw("Segment", {131, 99}, {298, 304});
    CHECK(selected().position == Vec2{128, 96});
    CHECK(selected().size == Vec2{301, 301});
}

} // namespace orb::test
