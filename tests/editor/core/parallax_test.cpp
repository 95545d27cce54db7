#include "editor/core/operations/content/pictures.h"
#include "tests/editor/desk.h"

namespace orb::test {

namespace {

/// With the camera at (400, 0), the hill shows at (500, 300) and the icon at (840, 60), both as the Play
/// Layer counts.
struct Stage : Desk {
    Stage()
        : Desk(worldFrom(R"(<World CameraBounds="0 0 3000 720">
        <Layer Parallax="0.5 1"><WorldSpace ID="1" Position="640 360"><StaticBody><Sprite Name="hill" Position="300 300" Size="80 80"/></StaticBody></WorldSpace></Layer>
        <Layer><WorldSpace ID="2" Position="640 360"><Body Name="hero" Position="900 500"/></WorldSpace></Layer>
        <Layer Fixed="true"><WorldSpace ID="3"><StaticBody><Sprite Name="icon" Position="-200 -300" Size="40 40"/></StaticBody></WorldSpace></Layer></World>)")) {
        plane = static_cast<Id>(2);
        camera = {400, 0};
    }
};

} // namespace

TEST_CASE_METHOD(Stage, "What is clicked on a scrolled Layer is what shows there") {
    click({300, 300});
    CHECK(document.selection().ids.empty());
    drag({520, 320}, {550, 330});
    CHECK(selected().name == "hill");
    CHECK(selected().position == Vec2{330, 310});
    drag({570, 350}, {590, 350});
    CHECK(selected().size == Vec2{100, 80});
    click({850, 70});
    CHECK(selected().name == "icon");
    drag({400, 200}, {1000, 600});
    CHECK(document.selection().ids == IdSet{named(world(), "hill").id, named(world(), "hero").id});
}

TEST_CASE_METHOD(Stage, "What is drawn on or moved to a scrolled Layer stays under the pointer") {
    document.setActiveSpace(static_cast<Id>(1));
    CHECK(bounds(draw("Sprite", {700, 100}, {760, 140})) == Rect{500, 100, 560, 140});
    moveSelectionToLayer(document, static_cast<Id>(2), camera);
    CHECK(bounds(selected().id) == Rect{700, 100, 760, 140});
}

TEST_CASE_METHOD(Stage, "Handles set the viewport and the Camera and its bounds") {
    drag({3000, 200}, {2600, 230});
    CHECK(world().settings.cameraBounds == Rect{0, 0, 2600, 720});
    drag({640, 0}, {940, 50});
    CHECK(world().settings.camera == Vec2{300, 0});
    drag({1580, 720}, {1140, 460});
    CHECK(world().at(plane).size == Vec2{400, 200});
}

TEST_CASE_METHOD(Desk, "An image fills a Shape in place of its look and tiles where it would stretch") {
    const Id square = draw("Rectangle", {0, 0}, {60, 60});
    const Id wall = draw("Rectangle", {0, 200}, {900, 260});
    edit(document, "", [&](Transaction& change) {
        for (const Id shape : {square, wall}) {
            fillShape(change, shape, "brick.png", {64, 64});
        }
    });
    CHECK(count(Kind::Sprite) == 2);
    CHECK(firstChild(square).as<Sprite>() == Sprite{.texture = "brick.png", .clip = true});
    CHECK(firstChild(wall).as<Sprite>().tileSize == Vec2{64, 64});
}

} // namespace orb::test
