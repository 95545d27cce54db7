#include "editor/core/operations/elements/transform.h"
#include "editor/core/operations/tiles/painting.h"
#include "editor/core/operations/tiles/sheet_reading.h"
#include "editor/core/operations/tiles/stamped_tiles.h"
#include "tests/editor/desk.h"
#include "tests/support/tiles.h"

namespace orb::test {
namespace {

struct TileDesk : Desk {
    explicit TileDesk(const std::string& ground = {}) : Desk(level("", ground)) { options.tool = "Tiles"; }

    static Vec2 cell(int x, int y) { return {x * 48.0 + 24, y * 48.0 + 24}; }

    void take(const std::vector<std::string>& rows) {
        TileBrush brush;
        for (int y = 0; y < std::ssize(rows); ++y) {
            brush.tiles.fillRow({0, y}, parseTiles(rows[y]).value());
        }
        document.setTileBrush(brush);
    }

    const TileGrid& cells() const { return allOf(world(), Kind::TileMap).at(0)->as<TileMap>().cells; }

    std::string tiles() const { return spelled(cells()); }
};

/// A sheet in `layout`, whose tiles are grey with a white rim where they are open.
Image sheetIn(const TerrainLayout& layout, int side) {
    Image sheet(layout.columns * side, layout.rows() * side);
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            const int joined = layout.joins[y / side * layout.columns + x / side];
            const int open = (y % side < 2 ? joins::n : 0) | (x % side >= side - 2 ? joins::e : 0) |
                             (y % side >= side - 2 ? joins::s : 0) | (x % side < 2 ? joins::w : 0);
            const auto grey =
                static_cast<std::uint8_t>((open & ~joined) != 0 ? 255 : 90 + (x * 7 + y * 3) % 9);
            sheet.at(x, y) = joined == TerrainLayout::blank ? Pixel{} : Pixel{grey, grey, grey, 255};
        }
    }
    return sheet;
}

} // namespace

TEST_CASE_METHOD(TileDesk,
                 "A first stroke paints ground with no set-up, as one undo step, and sets the grid") {
    const std::string before = bytes();
    drag(cell(0, 5), cell(3, 5));
    CHECK(tiles() == "38 39 39 40");
    CHECK(world().settings.gridSize == 48);
    drag(cell(2, 5), cell(2, 5), {.ctrl = true});
    CHECK(tiles() == "38 40 . 37");
    CHECK(steps() == 2);
    document.deselect();
    click(cell(2, 5));
    CHECK(count(Kind::TileMap) == 1);
    document.travelTo(0);
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(TileDesk, "A block repeats in a rectangle, and a line and a fill paint their cells") {
    take({"56 57", "58 59"});
    drag(cell(2, 2), cell(0, 0), {.shift = true});
    CHECK(tiles() == "56 57 56 / 58 59 58 / 56 57 56");
    take({"54"});
    options.tileMode = TileMode::Line;
    drag(cell(0, 0), cell(2, 2));
    drag(cell(0, 1), cell(1, 1));
    CHECK(tiles() == "54 57 56 / 54 54 58 / 56 57 54");
    options.tileMode = TileMode::Fill;
    click(cell(0, 0), {.ctrl = true});
    CHECK(tiles() == ". 57 56 / . . 58 / 56 57 54");
    take({"60"});
    click(cell(0, 0));
    CHECK(tiles() == "60 57 56 / 60 60 58 / 56 57 54");
    click(cell(900, 0));
    CHECK_THAT(notice, Catch::Contains("Rectangle"));
}

TEST_CASE_METHOD(TileDesk,
                 "The brush is picked from the level, turned, flipped, and shown under the pointer") {
    take({"56 49"});
    click(cell(0, 0));
    take({"54"});
    drag(cell(0, 0), cell(1, 0), {.alt = true});
    CHECK(steps() == 1);
    flipTiles(document, flip::horizontal);
    CHECK(spelled(document.tileBrush().tiles) == "49h 56h");
    flipTiles(document, flip::diagonal | flip::horizontal);
    CHECK(spelled(document.tileBrush().tiles) == "49hvd / 56hvd");
    CHECK(tools.overlay(at(cell(5, 5))).ghosts.size() == 2);
}

TEST_CASE_METHOD(TileDesk, "A random brush uses each of its tiles") {
    take({"56 57 58"});
    options.scattersTiles = true;
    drag(cell(0, 0), cell(29, 0));
    CHECK(cells().bounds() == CellBox{{0, 0}, {29, 0}});
    CHECK_THAT(tiles(), Catch::Contains("56") && Catch::Contains("57") && Catch::Contains("58") &&
                            !Catch::Contains("."));
}

TEST_CASE("Cells are selected, moved, copied and deleted") {
    TileDesk desk(tileMapXml({"56 57 58"}));
    desk.take({"54"});
    desk.options.tileMode = TileMode::Select;
    desk.drag(TileDesk::cell(1, 0), TileDesk::cell(2, 0));
    desk.drag(TileDesk::cell(1, 0), TileDesk::cell(0, 1));
    CHECK(desk.tiles() == "56 . / 57 58");
    nudgeSelection(desk.document, {1, 0});
    CHECK(desk.tiles() == "56 . . / . 57 58");
    const std::string copied = copySelection(desk.document).value().value();
    deleteSelection(desk.document);
    CHECK(desk.tiles() == "56");
    REQUIRE(takeTileBrushFrom(desk.document, copied, desk.document.assets));
    CHECK(spelled(desk.document.tileBrush().tiles) == "57 58");
    pasteXml(desk.document, copied, std::nullopt);
    CHECK(desk.bounds(desk.selected().id) == Rect{48, 48, 144, 96});
}

TEST_CASE("Selected cells pass over others and erase nothing") {
    TileDesk desk(tileMapXml({"57", "56 56"}));
    desk.take({"54"});
    desk.options.tileMode = TileMode::Select;
    desk.click(TileDesk::cell(0, 0));
    nudgeSelection(desk.document, {0, 1});
    CHECK(desk.tiles() == "57 56");
    flipTiles(desk.document, flip::vertical);
    nudgeSelection(desk.document, {0, 1});
    CHECK(desk.tiles() == "56 56 / 57v .");
}

TEST_CASE("A TileMap is picked by its tiles, and moves, mirrors and joins a Body as one thing") {
    TileDesk desk(tileMapXml({"56 . 57"}));
    desk.options.tool = "Select";
    desk.click(TileDesk::cell(1, 0));
    CHECK(desk.document.selection().ids.empty());
    desk.drag(TileDesk::cell(0, 0), TileDesk::cell(1, 1));
    flipSelection(desk.document, {-1, 1});
    makeSelectionBody(desk.document);
    const Id body = desk.selected().id;
    CHECK(desk.bounds(body) == Rect{48, 48, 192, 96});
    const double mass = desk[body].as<Body>().mass;
    desk.options.tool = "Tiles";
    desk.take({"56"});
    desk.click(TileDesk::cell(2, 1));
    CHECK(desk.tiles() == "56 56 57");
    CHECK(desk[body].as<Body>().mass == Approx(mass * 2.5 / 1.5).epsilon(0.01));
}

TEST_CASE("Each usual layout is known from its picture, and has each of its parts once") {
    const TerrainLayout& layout =
        terrainLayouts()[GENERATE(Catch::Generators::range(std::size_t{0}, terrainLayouts().size()))];
    CAPTURE(layout.name);
    const Image sheet = sheetIn(layout, GENERATE(16, 48));
    Tileset tileset = guessTileGrid(sheet);
    CHECK(tileset.columns == layout.columns);
    CHECK(setUpTiles(tileset, sheet) == &layout);
    std::set<int> parts(layout.joins.begin(), layout.joins.end());
    parts.erase(TerrainLayout::blank);
    CHECK(parts.size() == std::min<std::size_t>(layout.joins.size(), 47));
    CHECK(std::ranges::all_of(parts, [](int part) { return significantJoins(part) == part; }));
}

TEST_CASE("The built-in sheet is read as its tileset says") {
    const Image sheet = loadImage(builtInFolder() / "images/meadow.png").value();
    Tileset tileset = guessTileGrid(sheet);
    REQUIRE(tileset.tileSize == Vec2{48, 48});
    CHECK(setUpTiles(tileset, sheet)->name == "47 tiles, 12 × 4");
    CHECK(tileset.tile(meadow::slopeDown).outlines.at(0).points.size() == 3);
    CHECK(boundsOf(tileset.tile(meadow::halfStone).outlines.at(0).points) == Rect{0, 24, 48, 48});
}

TEST_CASE("Stamped Sprites and their boxes become TileMaps that look and collide the same") {
    const auto stamp = [](int x, int left) {
        return fmt::format("<Sprite Position='{} 21' Size='32 32' Texture='images/meadow.png' "
                           "TextureRegion='{} 48 48 48' Group='Tiles'/>",
                           x * 32 + 16, left);
    };
    TileDesk desk(stamp(0, 0) + stamp(1, 96) + stamp(5, 48) +
                  "<Shape Type='Polygon' Points='0 5, 96 5, 96 37, 0 37' Material='Ice'/>");
    Ids items;
    std::ranges::transform(allOf(desk.world(), Kind::Sprite), std::back_inserter(items), &Element::id);
    std::vector<StampedSheet> sheets = stampedSheetsAmong(desk.world(), items, desk.document.assets);
    REQUIRE(sheets.size() == 1);
    sheets[0].path = builtInTileset;
    edit(desk.document, "", [=](Transaction& edit) { convertToTileMaps(edit, sheets); });
    REQUIRE(desk.count(Kind::TileMap) == 2);
    CHECK(desk.count(Kind::Sprite) == 0);
    CHECK(desk.tiles() == "13 15");
    const Element& solid = *allOf(desk.world(), Kind::TileMap)[0];
    CHECK(desk.bounds(solid.id).at({1, 1}) == Near{{64, 37}});
    CHECK(std::pair(solid.as<TileMap>().collision, solid.as<TileMap>().material) ==
          std::pair(TileCollision::AllTiles, std::string("Ice")));
    CHECK(allOf(desk.world(), Kind::TileMap)[1]->as<TileMap>().collision == TileCollision::None);
    CHECK(desk.bounds(allOf(desk.world(), Kind::Shape).at(0)->id) == Rect{64, 5, 96, 37});
}

TEST_CASE("A world follows its tileset on the disk and through a rename, with no undo step") {
    const Scratch folder;
    folder.write("project.xml", "<Project/>");
    folder.write("a.tileset.xml", "<Tileset Image='images/meadow.png' TileSize='48 48'/>");
    Workspace workspace;
    workspace.files.open(
        {folder.write("a.world.xml", levelXml("", replaced(tileMapXml({"1 1"}), "tilesets/meadow", "a")))});
    folder.write("a.tileset.xml", "<Tileset Image='images/meadow.png' TileSize='24 24'/>");
    workspace.files.reloadAssets();
    const Id map = named(workspace.world(), "map").id;
    CHECK(workspace.document().index().boundsOf(map) == Rect{0, 0, 48, 24});
    REQUIRE(workspace.files.moveAsset(folder / "a.tileset.xml", folder / "b.tileset.xml").value());
    CHECK(workspace.document().tileBrush().tileset == "b.tileset.xml");
    CHECK(workspace.document().index().boundsOf(map) == Rect{0, 0, 48, 24});
    CHECK_FALSE(workspace.document().isModified());
}

} // namespace orb::test
