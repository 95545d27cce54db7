#include "editor/core/commands/selecting.h"
#include "editor/core/operations/content/markers.h"
#include "editor/core/operations/elements/groups.h"
#include "editor/core/operations/layout/layout.h"
#include "editor/core/outline/outline_tree.h"
#include "tests/editor/desk.h"

namespace orb::test {

namespace {

struct ThreeBoxes : Desk {
    void groupUp(const Ids& ids) {
        document.select(ids);
        onSelection([](Transaction& edit, const Ids& roots) { edit.select(group(edit, roots)); });
    }

    Id a = draw("Rectangle", {100, 100}, {160, 160});
    Id b = drawDynamic("Rectangle", {200, 130}, {300, 190});
    Id c = draw("Rectangle", {500, 300}, {540, 340});
};

} // namespace

TEST_CASE_METHOD(ThreeBoxes,
                 "A Group selects and moves as one, and is entered by a double-click and left by Esc") {
    groupUp({a, b});
    groupUp({a, b, c});
    CHECK((*this)[a].group == "Group 2/Group 1");
    document.deselect();
    drag({130, 130}, {130, 430});
    CHECK(bounds(c).top == 600);

    doubleClick({120, 420});
    CHECK(document.selection().ids == IdSet{a, b});
    doubleClick({140, 440});
    CHECK(document.selection().ids == IdSet{a});
    backOut(document);
    CHECK(document.selection().ids == IdSet{a, b});
    backOut(document);
    onSelection(ungroup);
    CHECK((*this)[a].group == "Group 1");
    CHECK((*this)[c].group.empty());
}

TEST_CASE_METHOD(ThreeBoxes, "A copy of a Group is a new Group, and a copy of a part stays in it") {
    groupUp({a, b});
    GENERATE(true, false) ? duplicateSelection(document)
                          : pasteXml(document, copySelection(document).value().value(), Vec2{});
    CHECK((*this)[*document.selection().ids.begin()].group == "Group 2");
    document.select(Ids{a});
    duplicateSelection(document);
    CHECK(selected().group == "Group 1");
}

TEST_CASE_METHOD(ThreeBoxes, "A Group is a folder in the Outline") {
    groupUp({a, b});
    OutlineTree tree;
    tree.rebuild(world(), document.activeSpace());
    CHECK(tree.lineOf(a) == -1);
    REQUIRE(tree.lines().size() == 3);
    CHECK(tree.lines()[2].folder->items == Ids{a, b});
    tree.reveal(world(), a);
    tree.rebuild(world(), document.activeSpace());
    CHECK(tree.lineOf(a) == 3);
    CHECK(tree.lineOf(b) == 4);
}

TEST_CASE_METHOD(ThreeBoxes, "Aligning and distributing go by the bounds, and a Group counts as one") {
    document.select(Ids{a, b, c});
    onSelection([](Transaction& edit, const Ids& roots) { distribute(edit, roots, true); });
    CHECK(bounds(b).left - bounds(a).right == bounds(c).left - bounds(b).right);
    groupUp({a, b});
    document.select(Ids{a, b, c});
    onSelection([](Transaction& edit, const Ids& roots) { align(edit, roots, Side::Bottom); });
    CHECK(bounds(b).bottom == 340);
    CHECK(bounds(a).bottom == 310);
}

TEST_CASE_METHOD(ThreeBoxes, "Copies go in a row or a ring or along a path") {
    const auto last = [&] { return *allOf(world(), Kind::Body).back(); };
    document.select(Ids{b});
    onSelection([](Transaction& edit, const Ids& roots) { repeatInRow(edit, roots, 3, {100, 10}, 0); });
    CHECK(last().position == Vec2{450, 180});
    onSelection([](Transaction& edit, const Ids& roots) {
        repeatInRing(edit, roots, 4,
                     treeBounds(edit.world(), edit.world().at(roots[0])).centre() + Vec2{0, 100}, true);
    });
    CHECK(last().position == Near{{150, 260}});
    CHECK(last().as<Body>().angle == 270);
    document.select(Ids{b, draw("Segment", {700, 100}, {700, 600})});
    onSelection([](Transaction& edit, const Ids& roots) { repeatAlongPath(edit, roots, 6, true); });
    CHECK((*this)[b].position == Near{{700, 100}});
    CHECK(last().position == Near{{700, 600}});
    CHECK(last().as<Body>().angle == 90);
}

TEST_CASE_METHOD(ThreeBoxes, "Smart guides line a dragged box up with its neighbour") {
    options.snapsToGuides = true;
    drag({520, 320}, {423, 123});
    CHECK(bounds(c).topLeft() == Vec2{403, 100});
}

TEST_CASE_METHOD(ThreeBoxes, "Things are selected by likeness and by inversion") {
    document.select(Ids{a});
    selectSimilar(tools.context());
    CHECK(document.selection().ids == IdSet{a, c});
    invertSelection(tools.context());
    CHECK(document.selection().ids == IdSet{b});
}

TEST_CASE_METHOD(Desk, "A stamp paints on the grid, once a cell") {
    drawDynamic("Circle", {500, 500}, {512, 500});
    options.tool = "Stamp";
    drag({10, 10}, {140, 10});
    drag({10, 10}, {70, 10});
    CHECK(count(Kind::Body) == 6);
    CHECK(allOf(world(), Kind::Body).back()->position == Vec2{80, 20});
    drag({10, 10}, {40, 10}, {.ctrl = true});
    CHECK(count(Kind::Body) == 4);
}

TEST_CASE_METHOD(Desk, "Stamped boxes merge with their neighbours, and an erased cell leaves a gap") {
    draw("Rectangle", {96, 96}, {128, 128});
    options.tool = "Stamp";
    drag({110, 110}, {270, 140}, {.shift = true});
    drag({300, 110}, {300, 140});
    REQUIRE(count(Kind::Shape) == 1);
    CHECK(bounds(allOf(world(), Kind::Shape)[0]->id) == Rect{96, 96, 320, 160});
    CHECK(count(Kind::Sprite) == 1);
    drag({200, 110}, {200, 140}, {.ctrl = true});
    CHECK(count(Kind::Shape) == 2);
}

TEST_CASE_METHOD(Desk, "A Marker is a static Sensor with a Name or a Class") {
    options.tool = "Marker";
    click({100, 100});
    CHECK(isMarker(world(), selected()));
    CHECK(selected().name == "Marker 1");
    options.markerClass = "Door";
    drag({200, 200}, {300, 260});
    CHECK(titleOf(selected()) == "Door");
    CHECK(bounds(selected().id) == Rect{200, 200, 300, 260});
    CHECK(count(Kind::Sprite) == 0);
}

TEST_CASE_METHOD(Desk, "A measure stays on show and changes nothing") {
    options.tool = "Measure";
    drag({100, 100}, {400, 500});
    CHECK_THAT(tools.overlay(at({})).readout, Catch::StartsWith("500 px  (10 m)   300 × 400"));
    CHECK(steps() == 0);
}

} // namespace orb::test
