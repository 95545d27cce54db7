#include "engine/merge/cells.h"

#include "engine/model/tiles/terrain_fitter.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

#include <fmt/format.h>

namespace orb::merge {
namespace {

/// Returns the cells in which `side` differs from `base`, each with a mark.
TileGrid changesOf(const TileGrid& base, const TileGrid& side) {
    TileGrid changes;
    for (const Cell chunk : base.chunksThatDiffer(side)) {
        forEachCell(TileGrid::cellsOfChunk(chunk), [&](Cell cell) {
            changes.set(cell, PlacedTile(base.at(cell) != side.at(cell) ? 1 : 0));
        });
    }
    return changes;
}

struct MergedCells {
    TileGrid cells;
    std::vector<Cell> clashes;
};

MergedCells mergeGrids(const TileGrid& base, const TileGeometry& ours, const TileGrid& theirs) {
    // Two tiles of one terrain differ only in how they were fitted, so they mean the same.
    const auto meanTheSame = [&](PlacedTile a, PlacedTile b) {
        const std::string& terrain = ours.tileset.tile(a.number()).terrain;
        return a == b || (!terrain.empty() && terrain == ours.tileset.tile(b.number()).terrain);
    };
    const TileGrid ourChanges = changesOf(base, ours.map.cells);
    MergedCells merged{ours.map.cells};
    std::vector<Cell> borders;
    changesOf(base, theirs).forEach([&](Cell cell, PlacedTile /*mark*/) {
        const PlacedTile mine = ours.map.cells.at(cell);
        if (mine == base.at(cell) ||
            (meanTheSame(mine, base.at(cell)) && !meanTheSame(mine, theirs.at(cell)))) {
            merged.cells.set(cell, theirs.at(cell));
        } else if (!meanTheSame(mine, theirs.at(cell)) && !meanTheSame(base.at(cell), theirs.at(cell))) {
            merged.clashes.push_back(cell);
        }
        // A fitted tile depends on the cells within two steps, so changes four apart can meet at one.
        bool isNearOurs = false;
        ourChanges.forEachIn(CellBox{cell, cell}.grown(4),
                             [&](Cell /*near*/, PlacedTile /*mark*/) { isNearOurs = true; });
        if (isNearOurs && !meanTheSame(base.at(cell), theirs.at(cell))) {
            borders.push_back(cell);
        }
    });
    TerrainFitter(ours.tileset, ours.layout).refit(merged.cells, borders);
    return merged;
}

std::string clashOver(const Element& map, const std::vector<Cell>& cells) {
    constexpr std::size_t mostListed = 12;
    std::vector<std::string> places;
    for (const Cell cell : cells | std::views::take(mostListed)) {
        places.push_back(fmt::format("{} {}", cell.x, cell.y));
    }
    return fmt::format("TileMap {}{}: both changed {}, at {}{}; ours is kept", toInt(map.id),
                       map.name.empty() ? "" : ' ' + inQuotes(map.name), counted(cells.size(), "cell"),
                       fmt::join(places, ", "), cells.size() > mostListed ? " and more" : "");
}

} // namespace

void mergeCells(const World& base, World& ours, World& theirs, std::vector<std::string>& conflicts) {
    forEachElement(base, [&](const Element& old) {
        if (!old.is<TileMap>() || !ours.contains(old.id) || !theirs.contains(old.id)) {
            return;
        }
        const MergedCells merged = mergeGrids(old.as<TileMap>().cells, {ours, ours.at(old.id).as<TileMap>()},
                                              theirs.at(old.id).as<TileMap>().cells);
        if (!merged.clashes.empty()) {
            conflicts.push_back(clashOver(ours.at(old.id), merged.clashes));
        }
        for (World* side : {&ours, &theirs}) {
            Element map = side->at(old.id);
            map.as<TileMap>().cells = merged.cells;
            side->put(std::move(map));
        }
    });
}

} // namespace orb::merge
