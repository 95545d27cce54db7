#include "tests/support/importing.h"

namespace orb::test {
namespace {

const std::string ldtkProject = R"({"jsonVersion": "1.5.3", "defaultGridSize": 16, "bgColor": "#102030",
 "defs": {"tilesets": [{"uid": 1, "identifier": "Sheet", "relPath": "art/sheet.png", "pxWid": 256, "pxHei": 256, "tileGridSize": 16, "spacing": 0, "padding": 0, "__cWid": 16, "__cHei": 16}],
  "layers": [{"uid": 2, "identifier": "Collisions", "__type": "IntGrid", "gridSize": 16, "intGridValues": [{"value": 1, "identifier": "walls", "color": "#000000"}, {"value": 2, "identifier": "ladder", "color": "#FF0000"}]},
   {"uid": 3, "identifier": "Entities", "__type": "Entities", "gridSize": 16}],
  "entities": [{"uid": 4, "identifier": "Player", "width": 16, "height": 16}], "enums": []},
 "levels": [{"identifier": "First", "__bgColor": "#102030", "worldX": 512, "worldY": 0, "pxWid": 32, "pxHei": 32, "fieldInstances": [], "layerInstances": [
   {"__identifier": "Entities", "__type": "Entities", "__cWid": 2, "__cHei": 2, "__gridSize": 16, "layerDefUid": 3, "entityInstances": [
    {"__identifier": "Player", "iid": "p", "defUid": 4, "px": [8, 16], "__pivot": [0.5, 1], "width": 16, "height": 16,
     "fieldInstances": [{"__identifier": "life", "__type": "Int", "__value": 3}]}]},
   {"__identifier": "Collisions", "__type": "IntGrid", "__cWid": 2, "__cHei": 2, "__gridSize": 16, "layerDefUid": 2, "__tilesetDefUid": 1,
    "intGridCsv": [0, 2, 1, 1], "autoLayerTiles": [{"px": [0, 16], "src": [32, 0], "f": 1, "t": 2}]}]},
  {"identifier": "Second", "__bgColor": "#102030", "pxWid": 16, "pxHei": 16, "layerInstances": []}]})";

} // namespace

TEST_CASE_METHOD(Importing,
                 "An LDtk level has its top left at the origin, solid walls, and entities as Markers") {
    import("a.ldtk", ldtkProject, {.level = "First"});
    REQUIRE(result.worlds.size() == 1);
    CHECK(isSolidAt({8, 24}));
    CHECK(isSolidAt({24, 24}));
    CHECK_FALSE(isSolidAt({24, 8}));
    CHECK_FALSE(isSolidAt({8, 8}));
    const Element& player = *allOf(world(), Kind::Shape).at(0);
    CHECK(player.className == "Player");
    CHECK(treeBounds(world(), player) == Rect{0, 0, 16, 16});
    CHECK(player.properties.at(0).value == Value(3.0));
    CHECK(std::ranges::any_of(allOf(world(), Kind::TileMap), [](const Element* map) {
        return map->as<TileMap>().cells.at({0, 1}) == PlacedTile(3, flip::horizontal);
    }));
}

TEST_CASE_METHOD(Importing, "An LDtk project gives a world for each level, and names what it lacks") {
    fs::remove(assets.root);
    import("a.ldtk", ldtkProject);
    CHECK_THAT(warnings(), !Catch::Contains("missing"));
    CHECK(result.worlds.size() == 2);
    CHECK_THAT(importFile(folder / "a.ldtk", assets, {.level = "Third"}).error(), Catch::Contains("Third"));
    CHECK_THAT(refusalOf("cut.ldtk", ldtkProject.substr(0, 300)), Catch::Contains("line 3"));
}

TEST_CASE_METHOD(Importing, "An LDtk tileset's padding is no wider than an image can be") {
    std::string project = ldtkProject;
    const std::string padding = R"("padding": 0)";
    import("a.ldtk", project.replace(project.find(padding), padding.size(), R"("padding": 1e300)"),
           {.level = "First"});
    REQUIRE(result.worlds.size() == 1);
    CHECK(isSolidAt({8, 24}));
}

} // namespace orb::test
