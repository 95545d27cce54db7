#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/model/mechanics/faults.h"
#include "tests/editor/desk.h"

namespace orb::test {

namespace {

struct Garage : Desk {
    Garage()
        : Desk(level(R"(
        <Body ID="1000001" Name="car" Position="200 200" Angle="20">
          <Property Name="Drives" Type="Element" Value="1000002"/>
          <Shape Name="hull" Type="Polygon" Position="10 0" Points="-60 -20, 40 -20, 60 20, -60 20" Material="Metal"/>
          <Sprite Name="flag" Position="-40 -50" Size="30 10" Rotation="15"><Sprite Name="star" Position="9 0" Size="6 6"/></Sprite>
        </Body>
        <Body ID="1000002" Name="wheel" Position="240 240"><Shape Name="tyre" Type="Circle" Size="20 0"/></Body>
        <Joint Name="axle" Type="Pivot" BodyA="1000001" BodyB="1000002" Pivot="240 240"/>
        <Joint Name="tether" Type="Pin" BodyA="1000000" BodyB="1000001" Position="0 100" Size="-50 0"/>)",
                     R"(
        <Shape Name="a" Type="Circle" Position="600 100" Size="10 0" Material="Ground"/>
        <Shape Name="b" Type="Circle" Position="700 100" Size="10 0"/>
        <Sprite Name="c" Position="800 100" Size="10 10"/>)")) {}

    std::string groundOrder() const {
        std::string order;
        for (const Element* child : world().children(static_cast<Id>(1000000))) {
            order += child->name;
        }
        return order;
    }

    Vec2 placeOf(const std::string& name) const { return frameOf(world(), named(world(), name).id).origin; }
};

} // namespace

TEST_CASE_METHOD(Garage, "Copies of a jointed car point at each other") {
    select({"car", "wheel"});
    GENERATE(true, false) ? duplicateSelection(document)
                          : pasteXml(document, copySelection(document).value().value(), Vec2{900, 500});
    const std::vector<const Element*> bodies = allOf(world(), Kind::Body);
    const std::vector<const Element*> joints = allOf(world(), Kind::Joint);
    REQUIRE((bodies.size() == 4 && joints.size() == 4));
    CHECK(joints[2]->as<Joint>().bodyA == bodies[2]->id);
    CHECK(joints[2]->as<Joint>().bodyB == bodies[3]->id);
    CHECK(joints[2]->as<Joint>().pivot == bodies[3]->position);
    CHECK(bodies[2]->properties[0].value == Value(bodies[3]->id));
    CHECK(joints[3]->position - joints[1]->position == bodies[2]->position - bodies[0]->position);
}

TEST_CASE_METHOD(Garage, "A part that is pasted into another world keeps its pose and lands at the pointer") {
    select({"hull"});
    Desk other;
    pasteXml(other.document, copySelection(document).value().value(), Vec2{500, 400});
    CHECK(other.count(Kind::Body) == 0);
    CHECK(other.bounds(other.selected().id).size() == Near{bounds(selected().id).size()});
    CHECK(other.bounds(other.selected().id).centre() == Near{{500, 400}, 0.75});
}

TEST_CASE_METHOD(Garage, "The clipboard takes bare Elements and refuses anything else") {
    pasteXml(document, "<Shape Type='Circle' Size='5 0'/>", std::nullopt);
    CHECK(selected().size.x == 5);
    for (const char* text : {"hello", "<Body><Body/></Body>", "<Body Mass='x'/>", "<World/>"}) {
        notice.clear();
        pasteXml(document, text, std::nullopt);
        CHECK_THAT(notice, Catch::Contains("clipboard"));
    }
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(Garage, "Deleting a Body deletes its Joints and clears references to it") {
    select({"wheel"});
    deleteSelection(document);
    CHECK(count(Kind::Joint) == 1);
    CHECK(named(world(), "car").properties[0].value == Value(Id::None));
    document.undo();
    CHECK(selected().name == "wheel");
}

TEST_CASE_METHOD(Garage, "Restacking moves among siblings") {
    const auto [name, how, order] =
        GENERATE(table<std::string, Restack, std::string>({{"a", Restack::Front, "bca"},
                                                           {"a", Restack::Forward, "bac"},
                                                           {"c", Restack::Backward, "acb"},
                                                           {"c", Restack::Back, "cab"},
                                                           {"c", Restack::Front, "abc"}}));
    select({name});
    restackSelection(document, how);
    CHECK(groundOrder() == order);
    CHECK(steps() == (order == "abc" ? 0 : 1));
}

TEST_CASE_METHOD(Garage, "There is always room between two siblings") {
    for (int round = 0; round < 60; ++round) {
        const std::string before = groundOrder();
        const Element& last = named(world(), before.substr(2));
        edit(document, "", [&](Transaction& change) {
            reparent(change, {last.id}, last.parent, named(change.world(), before.substr(1, 1)).id);
        });
        REQUIRE(groundOrder() == std::string{before[0], before[2], before[1]});
    }
}

TEST_CASE_METHOD(Garage, "Reparenting keeps the place on screen and obeys the nesting") {
    const auto move = [&](const std::string& child, const std::string& parent) {
        return edit(document, "",
                    [&](Transaction& change) {
                        reparent(change, {named(change.world(), child).id}, named(change.world(), parent).id);
                    })
            .value();
    };
    const Vec2 star = placeOf("star");
    const Rect hull = bounds(named(world(), "hull").id);
    CHECK(move("flag", "tyre"));
    CHECK(move("hull", "wheel"));
    CHECK(placeOf("star") == Near{star});
    CHECK(bounds(named(world(), "hull").id).topLeft() == Near{hull.topLeft()});
    CHECK_FALSE(move("hull", "flag"));
    CHECK_FALSE(move("flag", "star"));
}

TEST_CASE_METHOD(Garage, "Flipping mirrors parts and anchors and twice is no change") {
    select({"car", "wheel"});
    const double axis = boundsOf(world(), rootsOf(world(), document.selection().ids)).centre().x;
    const auto mirrored = [&](Vec2 point) { return Near{{2 * axis - point.x, point.y}}; };
    const Vec2 star = placeOf("star");
    const Vec2 anchor = anchorsOf(world(), named(world(), "tether")).b;
    flipSelection(document, {-1, 1});
    CHECK(placeOf("star") == mirrored(star));
    CHECK(anchorsOf(world(), named(world(), "tether")).b == mirrored(anchor));
    flipSelection(document, {-1, 1});
    CHECK(placeOf("star") == Near{star});
    CHECK(named(world(), "car").as<Body>().angle == 20);
}

TEST_CASE_METHOD(Garage, "Make Body gathers Shapes at their centroid and Make Static undoes that") {
    select({"a", "b", "c"});
    makeSelectionBody(document);
    CHECK(selected().position == Vec2{650, 100});
    CHECK(groundOrder().empty());
    CHECK(named(world(), "a").as<Shape>().material == "Wood");
    makeSelectionStatic(document);
    CHECK(groundOrder() == "abc");
    CHECK(named(world(), "c").position == Vec2{800, 100});
}

TEST_CASE_METHOD(Garage, "A Body that is made static hands its Joints to the StaticBody") {
    select({"car"});
    makeSelectionStatic(document);
    CHECK(count(Kind::Joint) == 1);
    CHECK(world().at(named(world(), "axle").as<Joint>().bodyA).is<StaticBody>());
}

TEST_CASE_METHOD(Garage, "Centring a gear moves nothing else") {
    select({"car"});
    const Vec2 star = placeOf("star");
    const Vec2 anchor = anchorsOf(world(), named(world(), "tether")).b;
    centreSelectedGears(document);
    CHECK(selected().position != Vec2{200, 200});
    CHECK(placeOf("star") == Near{star});
    CHECK(anchorsOf(world(), named(world(), "tether")).b == Near{anchor});
    weighSelectedBodies(document);
    CHECK(selected().as<Body>().mass == Approx(110 * 40 / 2500.0 * 7.8).epsilon(0.005));
}

TEST_CASE_METHOD(Garage, "Move to Layer takes the Joints along and all that they hold") {
    Id space = Id::None;
    edit(document, "", [&](Transaction& change) { space = addLayer(change); });
    select({"wheel"});
    moveSelectionToLayer(document, space);
    CHECK(named(world(), "car").parent == space);
    CHECK(document.activeSpace() == space);
    for (const Element* joint : allOf(world(), Kind::Joint)) {
        CHECK_FALSE(jointFault(world(), *joint));
    }
}

TEST_CASE_METHOD(Garage, "A held arrow key is one undo step") {
    select({"a"});
    for (const bool isRepeat : {false, false, true, true}) {
        nudgeSelection(document, {1, 0}, isRepeat);
    }
    CHECK(selected().position.x == 604);
    document.undo();
    CHECK(selected().position.x == 601);
}

TEST_CASE_METHOD(Garage, "An edit that would leave the limits fails whole") {
    const std::string before = bytes();
    select({"a", "b"});
    nudgeSelection(document, {limits::coordinate - 650, 0});
    CHECK(bytes() == before);
    CHECK_THAT(notice, Catch::Contains("Position"));
}

TEST_CASE_METHOD(Desk, "Shatter refuses more Pieces than it can make in a few seconds") {
    std::string xml;
    for (int i = 0; i < 301; ++i) {
        xml += "<Body><Shape Type='Circle' Size='20 0'/></Body>";
    }
    pasteXml(document, xml, std::nullopt);
    shatterSelection(document, 10);
    CHECK(notice == "Shatter makes up to 3000 Pieces at a time. Select fewer Bodies");
    CHECK(count(Kind::Body) == 301);
}

} // namespace orb::test
