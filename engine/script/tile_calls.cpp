#include "engine/model/placement/placement.h"
#include "engine/model/tiles/terrain_fitter.h"
#include "engine/model/tiles/tile_text.h"
#include "engine/model/values/text.h"
#include "engine/script/fields.h"

namespace orb::script {
namespace {

Element tileMapAt(lua_State* thread) {
    Element map = elementAt(thread, 1);
    if (!map.is<TileMap>()) {
        fail("expected a TileMap, not this {}", nameOf(map.kind()));
    }
    return map;
}

/// Reads a cell given as a vector or as two numbers, and advances `index` past it.
Cell takeCell(lua_State* thread, int& index) {
    const Vec2 place = takePoint(thread, index);
    if (place != Vec2{std::floor(place.x), std::floor(place.y)} ||
        !Rect::around({}, limits::cell + 1).contains(place)) {
        fail("a cell is two whole numbers within ±1,000,000. cellAt gives the cell of a point");
    }
    return {static_cast<int>(place.x), static_cast<int>(place.y)};
}

TileGeometry geometryOf(lua_State* thread, const Element& map) {
    return {Machine::of(thread).stage->structure(), map.as<TileMap>()};
}

Transform worldFrameOf(lua_State* thread, const Element& map) {
    return localFrame(*Machine::of(thread).stage->find(map.parent)) * localFrame(map);
}

/// Changes the cells of the TileMap at index 1. A new chunk counts against the script's memory.
void changeCells(lua_State* thread, Cell cell,
                 const std::function<void(TileGrid&, const TileGeometry&)>& change) {
    Element map = tileMapAt(thread);
    TileGrid& cells = map.as<TileMap>().cells;
    if (cells.chunksIn({cell, cell}).empty()) {
        charge(thread, sizeof(PlacedTile) * TileGrid::chunkSide * TileGrid::chunkSide);
    }
    change(cells, geometryOf(thread, map));
    Machine::of(thread).put(std::move(map));
}

int getTile(lua_State* thread) {
    int index = 2;
    const Cell cell = takeCell(thread, index);
    const Element map = tileMapAt(thread);
    pushTile(thread, map, map.as<TileMap>().cells.at(cell));
    return 1;
}

int setTile(lua_State* thread) {
    int index = 2;
    const Cell cell = takeCell(thread, index);
    const double number = lua_isnoneornil(thread, index) ? 0 : numberAt(thread, index);
    const unsigned flips =
        lua_isnoneornil(thread, index + 1) ? 0 : orFail(parseFlips(textAt(thread, index + 1)));
    changeCells(thread, cell, [&](TileGrid& cells, const TileGeometry& geometry) {
        const auto tile = static_cast<int>(std::clamp<double>(number, 0, limits::tileNumber));
        if (tile != number || (tile != 0 && !geometry.tileset.has(tile))) {
            fail("the tileset {} has no tile {}", inQuotes(geometry.map.tileset), number);
        }
        cells.set(cell, PlacedTile(tile, flips));
    });
    return 0;
}

int setTerrain(lua_State* thread) {
    int index = 2;
    const Cell cell = takeCell(thread, index);
    const std::string name(lua_isnoneornil(thread, index) ? "" : textAt(thread, index));
    changeCells(thread, cell, [&](TileGrid& cells, const TileGeometry& geometry) {
        TerrainFitter fitter(geometry.tileset, geometry.layout);
        if (!name.empty() && !fitter.has(name)) {
            fail("the tileset {} has no terrain {}", inQuotes(geometry.map.tileset), inQuotes(name));
        }
        fitter.paint(cells, std::array{cell}, name);
    });
    return 0;
}

int cellAtPoint(lua_State* thread) {
    int index = 2;
    const Vec2 point = takePoint(thread, index);
    const Element map = tileMapAt(thread);
    const Cell cell = geometryOf(thread, map).layout.cellAt(worldFrameOf(thread, map).inverse()(point));
    pushVector(thread, {1.0 * cell.x, 1.0 * cell.y});
    return 1;
}

int cellPosition(lua_State* thread) {
    int index = 2;
    const Cell cell = takeCell(thread, index);
    const Element map = tileMapAt(thread);
    pushVector(thread, worldFrameOf(thread, map)(geometryOf(thread, map).layout.boxOf(cell).centre()));
    return 1;
}

int cellBounds(lua_State* thread) {
    const CellBox box = tileMapAt(thread).as<TileMap>().cells.bounds();
    const Rect corners{1.0 * box.first.x, 1.0 * box.first.y, 1.0 * box.last.x, 1.0 * box.last.y};
    pushValue(thread, {.kind = ValueKind::Box}, box.isEmpty() ? Value() : corners);
    return 1;
}

} // namespace

void pushTile(lua_State* thread, const Element& map, PlacedTile placed) {
    if (!placed) {
        lua_pushnil(thread);
        return;
    }
    const Tile& tile = geometryOf(thread, map).tileset.tile(placed.number());
    const std::string flips = spellFlips(placed.flips());
    lua_newtable(thread);
    lua_pushinteger(thread, placed.number());
    lua_setfield(thread, -2, "Number");
    for (const auto& [name, text] :
         {std::pair("Flips", &flips), std::pair("Class", &tile.className),
          std::pair("Terrain", &tile.terrain),
          std::pair("Material", tile.material.empty() ? &map.as<TileMap>().material : &tile.material)}) {
        lua_pushstring(thread, text->c_str());
        lua_setfield(thread, -2, name);
    }
    lua_newtable(thread);
    const Classes* classes = Machine::of(thread).stage->structure().settings.classes.get();
    for (const CustomProperty& property :
         allPropertiesOf(classes, {.className = tile.className, .properties = tile.properties})) {
        pushValue(thread, *findProperty(tableOf(property), "Value"), property.value);
        lua_setfield(thread, -2, property.name.c_str());
    }
    lua_setfield(thread, -2, "Properties");
}

std::vector<ApiCall> tileCalls() {
    return {
        {"TileMap", "getTile", "cell: Vector", "Tile?",
         "The tile in a cell: its Number, Flips, Class, Terrain, Material and Properties.", guarded<getTile>},
        {"TileMap", "setTile", "cell: Vector, number?: integer, flips?: string", "",
         "Puts a tile in a cell, or empties it. The flips are any of the letters h, v and d.",
         guarded<setTile>},
        {"TileMap", "setTerrain", "cell: Vector, terrain?: string", "",
         "Fills a cell with a terrain, or empties it, and fits the edges round it.", guarded<setTerrain>},
        {"TileMap", "cellAt", "point: Vector", "Vector", "The column and the row under a world point.",
         guarded<cellAtPoint>},
        {"TileMap", "cellPosition", "cell: Vector", "Vector", "The middle of a cell, in the world.",
         guarded<cellPosition>},
        {"TileMap", "cellBounds", "", "Box?", "The first and the last column and row that hold a tile.",
         guarded<cellBounds>},
    };
}

} // namespace orb::script
