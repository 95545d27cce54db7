#include "engine/check/check.h"
#include "engine/merge/merge.h"
#include "engine/platform/process.h"
#include "engine/xml/tileset_file.h"
#include "engine/xml/world_reader.h"
#include "engine/xml/world_writer.h"
#include "tests/support/tiles.h"

namespace orb::test {
namespace {

const TileGrid& cellsOf(const World& world) {
    return named(world, "map").as<TileMap>().cells;
}

/// The world with some cells of its TileMap filled with Grass.
World withGrass(World world, const CellBox& box) {
    Element map = named(world, "map");
    const TileGeometry geometry(world, map.as<TileMap>());
    std::vector<Cell> cells;
    forEachCell(box, [&](Cell cell) { cells.push_back(cell); });
    TerrainFitter(geometry.tileset, geometry.layout).paint(map.as<TileMap>().cells, cells, "Grass");
    world.put(std::move(map));
    return world;
}

Merged mergedWorlds(const World& base, const World& ours, const World& theirs) {
    return mergeFiles({"base", writeWorld(base)}, {"ours", writeWorld(ours)}, {"theirs", writeWorld(theirs)},
                      {{}, builtInFolder()})
        .value();
}

} // namespace

TEST_CASE("A TileGrid agrees with a plain map of cells, and its copies stay as they were") {
    Chance chance(GENERATE(1U, 2U, 3U));
    TileGrid grid;
    std::map<Cell, PlacedTile> plain;
    for (int round = 0; round < 400; ++round) {
        const TileGrid copy = grid;
        const Cell cell{static_cast<int>(chance.below(9)) * 5 - 20,
                        static_cast<int>(chance.below(9)) * 5 - 20};
        const PlacedTile before = plain[cell];
        plain[cell] = PlacedTile(static_cast<int>(chance.below(3)), chance.below(8));
        grid.set(cell, plain[cell]);
        REQUIRE(copy.at(cell) == before);
        REQUIRE((copy == grid) == (before == plain[cell]));
        CellBox bounds;
        for (const auto& [place, tile] : plain) {
            REQUIRE(grid.at(place) == tile);
            bounds.include(tile ? CellBox{place, place} : CellBox());
        }
        REQUIRE((grid.isEmpty() ? bounds.isEmpty() : grid.bounds() == bounds));
    }
}

TEST_CASE("Any strokes that fill the same cells give the same tiles") {
    Chance chance(GENERATE(1U, 2U, 3U, 4U, 5U, 6U));
    const CellLayout layout{.kind =
                                GENERATE(GridLayout::Square, GridLayout::OddRows, GridLayout::EvenColumns)};
    const World world = level("", tileMapXml({}));
    TerrainFitter fitter(TileGeometry(world, named(world, "map").as<TileMap>()).tileset, layout);
    TileGrid stroked;
    for (int stroke = 0; stroke < 40; ++stroke) {
        const auto anyStep = [&](int count) {
            return Cell{static_cast<int>(chance.below(count)), static_cast<int>(chance.below(count))};
        };
        const Cell corner = anyStep(14) - Cell{7, 7};
        std::vector<Cell> cells;
        forEachCell({corner, corner + anyStep(4)}, [&](Cell cell) { cells.push_back(cell); });
        fitter.paint(stroked, cells, chance.oneIn(3) ? "" : "Grass");

        std::vector<Cell> filled;
        stroked.forEach([&](Cell cell, PlacedTile /*tile*/) { filled.push_back(cell); });
        TileGrid atOnce;
        fitter.paint(atOnce, filled, "Grass");
        REQUIRE(spelled(stroked) == spelled(atOnce));
    }
}

TEST_CASE("A step of a terrain becomes a slope, and a cliff stays a corner") {
    const World world = withGrass(withGrass(level("", tileMapXml({})), {{0, 2}, {6, 3}}), {{2, 1}, {6, 1}});
    CHECK(cellsOf(world).at({2, 1}).number() == meadow::slopeUp);
    CHECK(cellsOf(world).at({2, 2}).number() == meadow::underSlopeUp);
    CHECK(cellsOf(world).at({6, 1}).number() == 12);
    CHECK(cellsOf(world).at({0, 2}).number() == 9);
}

TEST_CASE("Cells are saved as a line for each row, however they were typed") {
    const std::string saved = writeWorld(level("", tileMapXml({". 56h . 57", "", "56 56vd"})));
    CHECK_THAT(saved, Catch::Contains("<Row Y=\"0\" X=\"1\">56h . 57</Row>\n") &&
                          Catch::Contains(">56 56vd</Row>\n"));
    CHECK(writeWorld(level("", tileMapXml({"0,56h,\r\n\t0, 57,", " ", "56  56dv ."}))) == saved);
}

TEST_CASE("Cells that cannot be read are refused with their place") {
    const auto [content, reason] = GENERATE(table<std::string, std::string>({
        {"<Row Y='0'>1 x</Row>", "\"x\""},
        {"<Row Y='0'>99999999999</Row>", "99999999999"},
        {"<Row Y='2000000'>1</Row>", "Y"},
        {"<Row Y='0'>1</Row><Row Y='900000' X='900000'>1</Row>", "limit"},
    }));
    const Reading reading = readWorld(levelXml("", tileMapXml({}, "", content)));
    REQUIRE_FALSE(reading.world);
    CHECK_THAT(describe(reading.problems.front(), "a"),
               Catch::Contains("TileMap") && Catch::Contains(reason));
}

TEST_CASE("The built-in tileset is in its saved form, and check names a tile that it lacks") {
    const std::string bytes = readFile(builtInFolder() / "tilesets/meadow.tileset.xml").value();
    CHECK(writeTileset(readTileset(bytes).tileset) == bytes);
    const Assets assets{{}, builtInFolder()};
    CHECK(checkWorld(level("", tileMapXml({"56"})), assets).empty());
    CHECK_THAT(checkWorld(level("", tileMapXml({"56 700"})), assets).at(0).message, Catch::Contains("700"));
}

TEST_CASE("A merge goes cell by cell, and joins ground that the two sides painted side by side") {
    const World base = level("", tileMapXml({}));
    const World ours = withGrass(base, {{0, 0}, {2, 1}});
    const Merged merged = mergedWorlds(base, ours, withGrass(base, {{3, 0}, {5, 1}}));
    CHECK(merged.conflicts.empty());
    CHECK(merged.bytes == writeWorld(withGrass(base, {{0, 0}, {5, 1}})));

    const Merged clash =
        mergedWorlds(level("", tileMapXml({"56 56 56"})), level("", tileMapXml({"57 58 56"})),
                     level("", tileMapXml({"56 59 ."})));
    CHECK(clash.conflicts.size() == 1);
    CHECK(spelled(cellsOf(worldFrom(clash.bytes))) == "57 58");
}

} // namespace orb::test
