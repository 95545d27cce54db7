#include "editor/core/inspect/block_tables.h"
#include "editor/core/inspect/inspect.h"
#include "editor/core/operations/elements/block.h"
#include "engine/check/check.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/mechanics/mass.h"
#include "engine/platform/process.h"
#include "tests/editor/desk.h"
#include "tests/support/every_type.h"
#include "tests/support/pictures.h"

namespace orb::test {

namespace {

struct BlockDesk : Desk {
    explicit BlockDesk(World start = worldOfEveryType()) : Desk(std::move(start)) {}

    const PhysicsBlock& physics() const { return world().settings.physics; }

    Result<> set(std::string_view name, const Value& value) {
        const Row row = *inspect(world(), document.selection(), document.activeSpace()).find("Body", name);
        return edit(document, "Set", [&](Transaction& change) { row.set(change, value); }).value();
    }

    Result<> setCell(BlockPage page, std::size_t line, std::size_t column, const Value& value) {
        const Row row = *blockLine(world(), page, line).cells[column];
        return edit(document, "Set", [&](Transaction& change) { row.set(change, value); }).value();
    }

    bool isSound() const { return !hasErrors(checkWorld(world(), {{}, builtInFolder()})); }
};

struct Plank : BlockDesk {
    Plank() : BlockDesk(newWorld()) {
        draw("Rectangle", {0, 600}, {1280, 700});
        body = drawDynamic("Rectangle", {100, 100}, {300, 160});
    }

    Id body;
};

} // namespace

TEST_CASE_METHOD(BlockDesk, "Every cell of the Physics panel goes through the file and undo") {
    const std::string before = bytes();
    for (std::size_t index = 0; index < blockTables().size(); ++index) {
        const auto page = static_cast<BlockPage>(index);
        const std::size_t line = lineCount(world(), page) - 1;
        const BlockLine shown = blockLine(world(), page, line);
        for (std::size_t column = 0; column < shown.cells.size(); ++column) {
            const Row& row = shown.cells[column].value();
            CAPTURE(row.key);
            const Value value = anotherValue(row.info, row.value, Id::None);
            REQUIRE(setCell(page, line, column, value));
            CHECK(blockLine(worldFrom(bytes()), page, line).cells[column]->value == value);
            document.undo();
            REQUIRE(bytes() == before);
        }
    }
}

TEST_CASE_METHOD(BlockDesk, "Renaming a Body updates what names it, unless that would lose track of it") {
    select({"whole"});
    REQUIRE(set("Name", std::string("wall")));
    CHECK(physics().constraints[0].b == "wall");
    CHECK(physics().fractures[0].body == "wall");
    CHECK_FALSE(set("Name", std::string("Body")));
    CHECK_FALSE(set("Name", std::string()));
    select({"Body"});
    REQUIRE(set("Name", std::string("wall")));
    REQUIRE(set("Name", std::string("other")));
    CHECK(physics().fractures[0].body == "wall");
}

TEST_CASE_METHOD(BlockDesk, "A Material's Shapes and Pairs follow its name, and outlive it") {
    const std::size_t felt = builtInMaterials().size();
    const Id circle = (*this)["Circle"].id;
    edit(document, "", [&](Transaction& change) {
        change.modify(circle, [](Element& shape) { shape.as<Shape>().material = "Felt"; });
    });
    REQUIRE(setCell(BlockPage::Materials, felt, 0, std::string("Fur")));
    REQUIRE(setCell(BlockPage::Materials, felt, 1, 0.4));
    CHECK(physics().pairs[0].a == "Fur");
    CHECK((*this)[circle].as<Shape>().material == "Fur");
    REQUIRE(edit(document, "", blockLine(world(), BlockPage::Materials, felt).remove).value());
    CHECK((*this)[circle].as<Shape>().friction == 0.4);
    CHECK(isSound());
    REQUIRE(setCell(BlockPage::Materials, 1, 1, 0.1));
    CHECK(findMaterial(physics(), "Wood")->friction == 0.1);
    CHECK(findMaterial(physics(), "Wood")->density == 0.6);
}

TEST_CASE_METHOD(BlockDesk, "A Body that is picked for a Constraint gets a Name of its own") {
    const Id nameless = drawDynamic("Circle", {1100, 100}, {1120, 100});
    REQUIRE(setCell(BlockPage::Constraints, 0, 2, nameless));
    CHECK(physics().constraints[0].a == "Body 2");
    CHECK((*this)[nameless].name == "Body 2");
}

TEST_CASE_METHOD(BlockDesk,
                 "Copies get their own Constraints and Fractures, and deleting takes those along") {
    select({"whole", "spare"});
    SECTION("duplicate") {
        duplicateSelection(document);
    }
    SECTION("paste") {
        pasteXml(document, copySelection(document).value().value(), Vec2{0, 0});
    }
    REQUIRE(physics().fractures.size() == 2);
    CHECK(physics().fractures[1].body == "whole 2");
    CHECK(physics().fractures[1].pieces[0].body == "left 2");
    CHECK(physics().constraints.at(1).a == "spare 2");
    CHECK((*this)["left 2"].position - (*this)["whole 2"].position == Vec2{-10, 0});
    CHECK(isSound());
    deleteSelection(document);
    CHECK(bytes() == writeWorld(worldOfEveryType()));
}

TEST_CASE_METHOD(BlockDesk, "Pieces move with their whole") {
    select({"whole"});
    nudgeSelection(document, {5, 0});
    CHECK((*this)["left"].position == Vec2{895, 400});
    REQUIRE(set("Angle", 90.0));
    CHECK((*this)["left"].position == Vec2{905, 390});
    CHECK((*this)["left"].as<Body>().angle == 90);
}

TEST_CASE_METHOD(Plank, "Shatter's Pieces cover the whole and look like it") {
    REQUIRE(set("Angle", 20.0));
    const QImage whole = gamePicture(world());
    shatterSelection(document, 5);
    shatterSelection(document, 8);
    REQUIRE(physics().fractures.size() == 1);
    CHECK(count(Kind::Body) == 9);
    CHECK(checkWorld(world(), {{}, builtInFolder()}).empty());
    double area = 0;
    for (const Id piece : waitingPieces(world())) {
        area += extentOf(firstChild(piece)).area;
    }
    CHECK(area == Approx(200 * 60).epsilon(0.001));

    World bare = world();
    Element hidden = bare.at(body);
    hidden.visible = false;
    bare.put(std::move(hidden));
    const QImage pieces = gamePicture(bare);
    int unlike = 0;
    for (int y = 60; y < 200; ++y) {
        for (int x = 80; x < 320; ++x) {
            unlike += std::abs(qRed(whole.pixel(x, y)) - qRed(pieces.pixel(x, y))) > 20 ? 1 : 0;
        }
    }
    CHECK(unlike < 120);
}

TEST_CASE_METHOD(Plank, "A duplicated breakable plank breaks too") {
    shatterSelection(document, 4);
    document.deselect();
    drag({130, 130}, {630, 130}, {.alt = true});
    REQUIRE(physics().fractures.size() == 2);
    const World later = played(world(), 3);
    CHECK(later.settings.physics.fractures.empty());
    REQUIRE(allOf(later, Kind::Body).size() == 8);
    CHECK(std::ranges::count_if(allOf(later, Kind::Body), [](const Element* piece) {
              return piece->position.y > 400 && piece->as<Body>().enabled;
          }) == 8);
}

} // namespace orb::test
