#include "editor/core/operations/tiles/painting.h"

#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/tiles/cell_sets.h"
#include "engine/model/placement/placement.h"
#include "engine/model/tiles/terrain_fitter.h"
#include "engine/model/world/tree.h"

#include <fmt/format.h>

namespace orb {
namespace {

/// Art that was drawn for dense screens is halved until a cell suits a level.
double scaleForNewMap(const Tileset& tileset) {
    constexpr double largestCell = 96;
    double scale = 1;
    while (tileset.tileSize.x * scale > largestCell) {
        scale /= 2;
    }
    return scale;
}

Element blankTileMap(const World& world, const std::string& tileset, Id holder) {
    const double scale = scaleForNewMap(tilesetAt(world.settings, tileset).tileset);
    return {.parent = holder, .data = TileMap{.tileset = tileset, .scale = {scale, scale}}};
}

Id addTileMap(Transaction& edit, const Element& map) {
    drawableSpace(edit);
    if (std::ranges::none_of(edit.world().elements(),
                             [](const ElementPtr& each) { return each->is<TileMap>(); })) {
        edit.settings().gridSize =
            TileGeometry(edit.world(), map.as<TileMap>()).layout.size.x * map.as<TileMap>().scale.x;
    }
    return edit.add(map, map.parent);
}

/// Changes the cells of a TileMap. Its Body's Mass follows, unless the designer has typed one.
void changeCells(Transaction& edit, Id id,
                 const std::function<void(TileGrid&, const TileGeometry&)>& change) {
    const World& world = edit.world();
    const Element& map = world.at(id);
    if (isLocked(world, map) || !isShown(world, map)) {
        Transaction::refuse("This TileMap is locked or hidden");
    }
    const Element& holder = world.at(map.parent);
    const bool followsCells = holder.is<Body>() && holder.as<Body>().mass == fittingMass(world, holder.id);
    edit.modify(id, [&](Element& element) {
        change(element.as<TileMap>().cells, TileGeometry(world, map.as<TileMap>()));
    });
    if (followsCells) {
        setMassFromShapes(edit, holder.id);
    }
}

std::vector<Cell> cellsWithTiles(const TileGrid& tiles) {
    std::vector<Cell> cells;
    tiles.forEach([&](Cell cell, PlacedTile /*tile*/) { cells.push_back(cell); });
    return cells;
}

/// Lifts the selected tiles, and shows `made(tiles)` in their place. `made` may move the selection's box.
void replaceSelectedCells(Transaction& edit, bool leavesCopy, bool fitsTerrain,
                          const std::function<TileGrid(const TileGrid&, CellBox&)>& made) {
    Selection selection = edit.selectionAtStart();
    if (mapWithSelectedCells(edit.world(), selection) == nullptr) {
        return;
    }
    changeCells(edit, selection.single(), [&](TileGrid& grid, const TileGeometry& geometry) {
        TerrainFitter fitter(geometry.tileset, geometry.layout);
        const auto put = [&](const TileGrid& tiles, bool erases) {
            tiles.forEach([&](Cell cell, PlacedTile tile) { grid.set(cell, erases ? PlacedTile() : tile); });
            fitter.refit(grid, fitsTerrain ? cellsWithTiles(tiles) : std::vector<Cell>());
        };
        const bool isLifted = selection.lifted && selection.lifted->shown == grid;
        const TileGrid old = isLifted ? selection.lifted->tiles : tilesIn(grid, selection.cells);
        if (!leavesCopy && isLifted) {
            grid = selection.lifted->under;
        } else if (!leavesCopy) {
            put(old, true);
        }
        selection.lifted = {made(old, selection.cells), grid, {}};
        put(selection.lifted->tiles, false);
        selection.lifted->shown = grid;
    });
    edit.select(std::move(selection));
}

} // namespace

std::optional<Element> tileMapInHand(const Document& document) {
    const World& world = document.world();
    const Element* selected = world.find(document.selection().single());
    if (selected != nullptr && selected->is<TileMap>()) {
        return *selected;
    }
    if (document.activeSpace() == Id::None) {
        return std::nullopt;
    }
    const std::string tileset = document.tileBrush().tileset;
    // A Body that was selected for another reason, such as the hero, must not take the ground that is
    // painted.
    const bool takesTiles =
        selected != nullptr && selected->is<Body>() &&
        (world.children(selected->id).empty() || !tileMapsOf(world, selected->id).empty());
    const Id holder = takesTiles ? selected->id : staticBodyOf(world, document.activeSpace());
    const std::vector<const Element*> maps = tileMapsOf(world, holder);
    for (const Element* map : maps | std::views::reverse) {
        if (map->as<TileMap>().tileset == tileset && map->visible && !map->locked) {
            return *map;
        }
    }
    return blankTileMap(world, tileset, holder);
}

Transform frameOfTileMap(const World& world, const Element& map) {
    return frameOf(world, map.parent) * tileMapFrame(map);
}

void TileStroke::apply(TileGrid& grid, const TileGeometry& geometry, std::span<const Cell> cells) const {
    if (!brush.terrain.empty()) {
        TerrainFitter(geometry.tileset, geometry.layout).paint(grid, cells, erases ? "" : brush.terrain);
        return;
    }
    const CellBox block = brush.tiles.bounds();
    std::vector<int> numbers;
    brush.tiles.forEach([&](Cell /*cell*/, PlacedTile tile) { numbers.push_back(tile.number()); });
    const auto wrapped = [](int place, int size) { return (place % size + size) % size; };
    for (const Cell cell : cells) {
        throwIfCancelled();
        const Cell place = cell - anchor;
        if (erases || numbers.empty()) {
            grid.set(cell, {});
        } else if (scatters) {
            grid.set(cell, PlacedTile(variantAt(geometry.tileset, numbers, cell + anchor)));
        } else if (const PlacedTile tile =
                       brush.tiles.at({wrapped(place.x, block.width()), wrapped(place.y, block.height())})) {
            grid.set(cell, tile);
        }
    }
}

CellBox TileStroke::footprintAt(Cell cell) const {
    if (erases || scatters || brush.tiles.isEmpty()) {
        return {cell, cell};
    }
    const CellBox block = brush.tiles.bounds();
    return block.moved(cell - Cell{block.last.x / 2, block.last.y / 2});
}

void requireStrokeSize(std::int64_t count) {
    constexpr std::int64_t mostCells = 5'000'000;
    if (count > mostCells) {
        Transaction::refuse("One stroke takes up to 5,000,000 cells");
    }
}

void paintTiles(Transaction& edit, const Element& map, const TileStroke& stroke,
                std::span<const Cell> cells) {
    if (map.id == Id::None && stroke.erases) {
        return;
    }
    const Id id = map.id == Id::None ? addTileMap(edit, map) : map.id;
    changeCells(edit, id,
                [&](TileGrid& grid, const TileGeometry& geometry) { stroke.apply(grid, geometry, cells); });
    edit.select(Ids{id});
}

void addEmptyTileMap(Transaction& edit, const std::string& tileset) {
    edit.select(Ids{addTileMap(
        edit, blankTileMap(edit.world(), tileset, staticBodyOf(edit.world(), drawableSpace(edit))))});
}

const Element* mapWithSelectedCells(const World& world, const Selection& selection) {
    const Element* map = selection.cells.isEmpty() ? nullptr : world.find(selection.single());
    return map != nullptr && map->is<TileMap>() ? map : nullptr;
}

void clearCells(Transaction& edit, bool fitsTerrain) {
    replaceSelectedCells(edit, false, fitsTerrain,
                         [](const TileGrid& /*old*/, CellBox& /*box*/) { return TileGrid(); });
    Selection selection = selectionOf(edit.world(), {edit.selectionAtStart().single()});
    selection.cells = edit.selectionAtStart().cells;
    edit.select(std::move(selection));
}

void moveCells(Transaction& edit, Cell offset, bool leavesCopy, bool fitsTerrain) {
    if (offset != Cell{}) {
        replaceSelectedCells(edit, leavesCopy, fitsTerrain, [&](const TileGrid& old, CellBox& box) {
            box = box.moved(offset);
            return tilesIn(old, old.bounds(), offset);
        });
    }
}

void flipCells(Transaction& edit, unsigned flips, bool fitsTerrain) {
    replaceSelectedCells(edit, false, fitsTerrain, [&](const TileGrid& old, CellBox& box) {
        const TileGrid block = flippedBlock(old, flips);
        box = block.bounds().moved(old.bounds().first);
        return tilesIn(block, block.bounds(), box.first);
    });
}

} // namespace orb
