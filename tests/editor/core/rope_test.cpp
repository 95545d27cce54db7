#include "editor/core/inspect/inspect.h"
#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/physics/rope.h"
#include "editor/core/outline/outline_tree.h"
#include "engine/geometry/curves.h"
#include "engine/merge/merge.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/recipes/rope_recipe.h"
#include "engine/xml/world_reader.h"
#include "tests/editor/desk.h"

namespace orb::test {
namespace {

/// A Desk with a weight that hangs from a Rope, which is selected.
struct Rigging : Desk {
    Rigging()
        : Desk(level("<Body ID='1000001' Name='weight' Position='500 400'><Shape Type='Circle' Size='60 "
                     "0'/></Body>")) {
        options.snapsToVertices = false;
        draw("Rope", {500, 100}, {500, 400});
    }

    Rope rope(std::size_t index = 0) const {
        return *world().settings.layers[0].recipesOfType<Rope>().at(index);
    }

    Result<> set(std::string_view property, const Value& value) {
        const Inspection rows = inspect(world(), document.selection(), Id::None);
        return edit(document, "",
                    [&](Transaction& change) { rows.find("Rope", property)->set(change, value); })
            .value();
    }

    void checkThatItReopensAsItIs() const {
        CHECK(writeWorld(worldFrom(bytes()), Detail::WithDefaults) ==
              writeWorld(world(), Detail::WithDefaults));
    }
};

} // namespace

TEST_CASE_METHOD(Rigging,
                 "A Rope is one line in the file and in the Outline, and is strung anew from its rows") {
    const std::string before = bytes();
    CHECK_THAT(before, Catch::Contains("<Rope ") && !Catch::Contains("<Joint"));
    OutlineTree tree;
    tree.rebuild(world(), document.activeSpace());
    CHECK(tree.lines().size() == 3);
    REQUIRE(set("Links", 30));
    REQUIRE(set("Slack", 50.0));
    CHECK(count(Kind::Body) == 31);
    CHECK(lengthOfLine(lineOf(rope())) == Approx(1.5 * distance(rope().from, rope().to)));
    REQUIRE(set("Links", 4));
    REQUIRE(set("Look", 1));
    REQUIRE(set("MaxForce", 900.0));
    CHECK(count(Kind::Joint) == 5);
    CHECK(allOf(world(), Kind::Joint)[2]->as<Joint>().maxForce == 900);
    checkThatItReopensAsItIs();
    for (int step = 0; step < 5; ++step) {
        document.undo();
    }
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(Rigging, "The Inspector says what a Rope holds, and offers no reset for that") {
    const Inspection rows = inspect(world(), document.selection(), Id::None);
    CHECK(rows.find("Rope", "To Holds")->value == Value(std::string("weight")));
    CHECK_FALSE(rows.find("Rope", "To Holds")->canReset());
}

TEST_CASE_METHOD(Rigging, "A Rope follows what it is tied to, and hangs free when that is deleted") {
    const Vec2 end = rope().to;
    drag({520, 430}, {720, 480});
    CHECK(rope().to == Near{end + Vec2{200, 50}});
    CHECK(rope().from == Vec2{500, 100});
    checkThatItReopensAsItIs();
    deleteSelection(document);
    CHECK(rope().bodyB == Id::None);
    CHECK(count(Kind::Joint) == count(Kind::Body));
    checkThatItReopensAsItIs();
}

TEST_CASE_METHOD(Rigging, "The handles of a Rope tie it elsewhere, and add and remove waypoints") {
    drag(rope().to, {900, 100});
    CHECK(rope().bodyB == rope().bodyA);
    drag({700, 100}, {700, 250});
    CHECK(rope().waypoints == Points{{700, 250}});
    CHECK(rope().links > 20);
    checkThatItReopensAsItIs();
    doubleClick({700, 250});
    CHECK(rope().waypoints.empty());
    drag({900, 100}, {900, 150}, {.alt = true});
    CHECK(rope().bodyB == Id::None);
}

TEST_CASE_METHOD(Rigging, "A copy of a Rope is a Rope, tied to the copies that come with it") {
    const bool withWeight = GENERATE(false, true);
    Selection selection = document.selection();
    if (withWeight) {
        selection.ids.insert((*this)["weight"].id);
    }
    document.select(selection);
    const Rope original = rope();
    pasteXml(document, copySelection(document).value().value(), Vec2{900, 300});
    const Rope copy = rope(rope().id == original.id ? 1 : 0);
    CHECK(copy.to - copy.from == Near{original.to - original.from});
    CHECK(copy.from.x == Approx(900).margin(1));
    CHECK((copy.bodyB != Id::None) == withWeight);
    CHECK(copy.bodyB != original.bodyB);
    checkThatItReopensAsItIs();
    duplicateSelection(document);
    CHECK(world().settings.layers[0].recipes.size() == 3);
    checkThatItReopensAsItIs();
}

TEST_CASE_METHOD(Rigging, "One link is edited only once its Rope is unpacked") {
    const std::string before = bytes();
    const Rope tied = rope();
    const auto weigh = [link = tied.parts[1]](Transaction& change) {
        change.modify(link, [](Element& body) { body.as<Body>().mass = 7; });
    };
    CHECK_FALSE(edit(document, "", weigh).value());
    CHECK(bytes() == before);
    REQUIRE(edit(document, "", [&](Transaction& change) { unpackRope(change, tied.id); }).value());
    CHECK(edit(document, "", weigh).value());
    CHECK_THAT(bytes(), !Catch::Contains("<Rope "));
}

TEST_CASE_METHOD(Rigging, "Two people's changes to one Rope merge") {
    const std::string base = bytes();
    REQUIRE(set("Links", 30));
    const std::string ours = bytes();
    document.undo();
    REQUIRE(set("Slack", 9.0));
    const World merged =
        worldFrom(mergeFiles({"base", base}, {"ours", ours}, {"theirs", bytes()}).value().bytes);
    CHECK(merged.settings.layers[0].recipesOfType<Rope>().at(0)->slack == 9);
    CHECK(allOf(merged, Kind::Body).size() == 31);
}

TEST_CASE("A bridge follows the ground that it is tied to") {
    Desk desk(level("<Rope Look='Bridge' BodyA='1000000' BodyB='1000000' From='300 304' To='700 304'/>",
                    "<Shape Type='Polygon' Points='0 300, 300 300, 300 600, 0 600'/><Shape Type='Polygon' "
                    "Points='700 300, 999 300, 999 600, 700 600'/>"));
    desk.drag({850, 450}, {900, 400});
    const RopePtr bridge = desk.world().settings.layers[0].recipesOfType<Rope>().at(0);
    CHECK(bridge->from == Vec2{300, 304});
    CHECK(bridge->to == Near{{750, 254}});
}

TEST_CASE("A Rope that is tied to no Body is refused by its line") {
    const Reading reading = readWorld(levelXml("<Rope From='0 0' To='90 0' BodyA='1234567'/>"));
    REQUIRE_FALSE(reading.world);
    CHECK_THAT(reading.problems.front().path, Catch::Contains("Rope") && Catch::Contains("@BodyA"));
}

TEST_CASE("Pieces are listed under their whole") {
    Desk desk;
    const Id whole = desk.drawDynamic("Rectangle", {100, 100}, {200, 200});
    shatterSelection(desk.document, 6);
    OutlineTree tree;
    tree.rebuild(desk.world(), desk.document.activeSpace());
    CHECK(tree.lines().size() == 2);
    const Id piece = *waitingPieces(desk.world()).begin();
    CHECK(tree.reveal(desk.world(), piece));
    tree.rebuild(desk.world(), desk.document.activeSpace());
    CHECK(tree.lineOf(piece) > tree.lineOf(whole));
    CHECK(tree.lines().at(static_cast<std::size_t>(tree.lineOf(piece))).depth == 1);
}

TEST_CASE("A click on a Constraint shows it in the Inspector, and Delete removes it") {
    std::string xml = levelXml("<Body Name='a' Position='100 100'/><Body Name='b' Position='400 100'/>");
    Desk desk(
        worldFrom(xml.insert(xml.find("<Layer"), "<Physics><Constraint Type='Rod' A='a' B='b'/></Physics>")));
    desk.click({200, 102});
    CHECK(inspect(desk.world(), desk.document.selection(), Id::None).sections.front().title == "Constraint");
    deleteSelection(desk.document);
    CHECK(desk.world().settings.physics.constraints.empty());
}

} // namespace orb::test
