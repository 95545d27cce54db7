#include "editor/core/operations/geometry/vertices.h"
#include "editor/core/tools/handles.h"
#include "engine/geometry/crossing.h"
#include "tests/editor/desk.h"

namespace orb::test {

namespace {

struct Yard : Desk {
    Yard()
        : Desk(level(R"(
        <Body ID="1000001" Name="crate" Position="200 200"><Shape Name="box" Type="Polygon" Points="-50 -40, 50 -40, 50 40, -50 40"><Sprite Name="look" Clip="true"/></Shape></Body>
        <Body ID="1000002" Name="ball" Position="500 200"><Shape Name="disc" Type="Circle" Size="40 0"/></Body>
        <Joint Name="hinge" Type="Pivot" BodyA="1000001" BodyB="1000002" Pivot="350 200"/>
        <Joint Name="rope" Type="Slide" BodyA="1000000" BodyB="1000002" Position="500 20" Min="60" Max="260"/>)",
                     R"(
        <Sprite Name="backdrop" Position="400 300" Size="800 600"/>
        <Shape Name="rock" Type="Polygon" Position="1000 200" Points="0 -100, 100 -20, 60 100, -60 100, -100 -20"/>
        <Sprite Name="sign" Position="1000 500" Size="100 60"/>)")) {}

    Vec2 handle(Handle::Role role, Vec2 fraction = {}) const {
        for (const Handle& each : handlesOf(document, {}).handles) {
            if (each.role == role && each.fraction == fraction) {
                return each.at;
            }
        }
        throw std::invalid_argument("the selection has no such handle");
    }

    const Points& rock() const { return named(world(), "rock").as<Shape>().points; }
};

} // namespace

TEST_CASE_METHOD(Yard, "A click selects a whole Body and a second click reaches what lies under") {
    click({230, 220});
    CHECK(selected().name == "crate");
    click({230, 220});
    CHECK(selected().name == "backdrop");
    drag({180, 180}, {180, 280});
    CHECK(selected().name == "crate");
    CHECK(selected().position == Vec2{200, 300});
    click({1200, 700});
    CHECK(document.selection().ids.empty());
}

TEST_CASE_METHOD(Yard, "A hidden Element is dragged only while it is selected") {
    const Id sign = named(world(), "sign").id;
    edit(document, "",
         [&](Transaction& edit) { edit.modify(sign, [](Element& each) { each.visible = false; }); });
    drag({1020, 510}, {1020, 610});
    CHECK(world().at(sign).position == Vec2{1000, 500});
    select({"sign"});
    drag({1020, 510}, {1020, 610});
    CHECK(world().at(sign).position == Vec2{1000, 600});
}

TEST_CASE_METHOD(Yard, "A double-click or Ctrl goes inside a Body and Esc comes out") {
    GENERATE(true, false) ? doubleClick({230, 220}) : click({230, 220}, {.ctrl = true});
    CHECK(selected().name == "box");
    drag({225, 215}, {245, 215});
    CHECK(selected().position == Vec2{20, 0});
    CHECK(named(world(), "crate").position == Vec2{200, 200});
    backOut(document);
    CHECK(selected().name == "crate");
    backOut(document);
    CHECK(document.selection().ids.empty());
}

TEST_CASE_METHOD(Yard, "Shift adds and removes and a box selects what it touches") {
    click({230, 220});
    click({520, 220}, {.shift = true});
    CHECK(document.selection().ids.size() == 2);
    click({230, 220}, {.shift = true});
    CHECK(selected().name == "ball");
    drag({1200, 50}, {1040, 480});
    CHECK(document.selection().ids == IdSet{named(world(), "rock").id, named(world(), "sign").id});
    drag({130, -20}, {290, 260});
    CHECK(selected().name == "crate");
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(Yard, "What is hidden or locked or unpickable is passed over") {
    const int how = GENERATE(0, 1, 2);
    options.unpickableKinds.set(Kind::Body, how == 0);
    edit(document, "", [&](Transaction& change) {
        change.modify(named(change.world(), "crate").id, [&](Element& crate) {
            crate.visible = how != 1;
            crate.locked = how == 2;
        });
    });
    click({230, 220});
    CHECK(selected().name == "backdrop");
    selectAll(tools.context());
    CHECK_FALSE(document.selection().ids.contains(named(world(), "crate").id));
}

TEST_CASE_METHOD(Yard, "Shift keeps a move to one axis and Alt moves a copy") {
    drag({230, 220}, {260, 320}, {.shift = true});
    CHECK(selected().position == Vec2{200, 300});
    drag({230, 320}, {230, 470}, {.alt = true});
    CHECK(count(Kind::Body) == 3);
    CHECK(selected().position == Vec2{200, 450});
    CHECK(world().at(static_cast<Id>(1000001)).position == Vec2{200, 300});
    CHECK(steps() == 2);
}

TEST_CASE_METHOD(Yard, "A hinge stays when one Body moves and goes along with both") {
    select({"crate"});
    nudgeSelection(document, {10, 0});
    CHECK(named(world(), "hinge").as<Joint>().pivot == Vec2{350, 200});
    select({"crate", "ball"});
    nudgeSelection(document, {0, 5});
    CHECK(named(world(), "hinge").as<Joint>().pivot == Vec2{350, 205});
}

TEST_CASE_METHOD(Yard, "A turned rectangle resizes along its own sides") {
    select({GENERATE(as<std::string>(), "crate", "sign")});
    const Vec2 centre = selected().position;
    const Vec2 size = bounds(selected().id).size();
    drag(handle(Handle::Role::Rotate), centre + direction(-60) * 100, {.shift = true});
    CHECK(handlesOf(document, {}).frame->shownAngle == 30);

    const Vec2 fixed = handle(Handle::Role::Resize, {0, 0});
    const Vec2 side = handle(Handle::Role::Resize, {1, 0.5});
    drag(side, side + direction(30) * 40);
    CHECK(handlesOf(document, {}).frame->box.size() == Near{size + Vec2{40, 0}});
    CHECK(handle(Handle::Role::Resize, {0, 0}) == Near{fixed});
}

TEST_CASE_METHOD(Yard, "Handles set a radius and a limit and an anchor") {
    select({"ball"});
    drag(handle(Handle::Role::Radius), {565, 200});
    CHECK(named(world(), "disc").size.x == 65);
    select({"rope"});
    drag({524, 280}, {530, 330});
    CHECK(selected().as<Joint>().max == 310);
    drag({500, 20}, {560, 40});
    CHECK(selected().position == Vec2{560, 40});
}

TEST_CASE_METHOD(Yard, "Moving a Sprite's pivot leaves its picture in place") {
    select({"sign"});
    const Rect before = bounds(selected().id);
    drag({1000, 500}, {975, 515});
    CHECK(selected().as<Sprite>().pivot == Vec2{0.25, 0.75});
    CHECK(bounds(selected().id) == before);
}

TEST_CASE_METHOD(Yard, "A double-click on an edge adds a vertex and Delete removes it") {
    const Points before = rock();
    doubleClick({1020, 301});
    CHECK(rock().size() == 6);
    CHECK(rock()[3] == Vec2{20, 100});
    deleteSelection(document);
    CHECK(rock() == before);
}

TEST_CASE_METHOD(Yard, "Under Constrain Polygons a convex Polygon stays convex through random edits") {
    const bool isConstrained = GENERATE(true, false);
    document.constrainsPolygons = isConstrained;
    const Id shape = named(world(), "rock").id;
    Chance chance(6);
    int changes = 0;
    bool wasEverConcave = false;
    for (int round = 0; round < 1500; ++round) {
        document.select(Selection{{shape}, shape});
        const Points vertices = verticesOf(world(), selected());
        const std::size_t index = chance.below(vertices.size());
        const Points before = rock();
        if (chance.oneIn(6)) {
            edit(document, "", [&](Transaction& change) {
                insertVertex(change, shape, chance.in(treeBounds(change.world(), change.world().at(shape))));
            });
        } else if (chance.oneIn(5)) {
            edit(document, "", [&](Transaction& change) { removeVertex(change, shape, index); });
        } else {
            drag(vertices[index], chance.in(Rect::around({1000, 200}, 200)), {.ctrl = true});
        }
        CAPTURE(before, rock());
        REQUIRE_FALSE(crossesItself(rock()));
        REQUIRE(signedArea(rock()) > 0);
        wasEverConcave = wasEverConcave || !isConvex(rock());
        changes += rock() != before ? 1 : 0;
    }
    CHECK(wasEverConcave != isConstrained);
    CHECK(changes > 500);
}

TEST_CASE_METHOD(Yard, "A constrained vertex follows as far as it may and a concave Polygon stays free") {
    select({"rock"});
    document.constrainsPolygons = true;
    drag({1000, 100}, {1020, 240});
    CHECK(rock()[0] == Near{{20, -20}, 0.02});

    document.constrainsPolygons = false;
    drag({1020, 180}, {1020, 220});
    document.constrainsPolygons = true;
    drag({1020, 220}, {1000, 250});
    CHECK(rock()[0] == Near{{0, 50}, 0.02});
}

} // namespace orb::test
