#include "engine/base/progress.h"
#include "engine/import/tiled/map_layer.h"
#include "engine/model/tiles/tile_geometry.h"
#include "engine/model/values/text.h"

namespace orb::importing {
namespace {

void noteTile(LayerFacts& facts, const SourceTileset& source, int number) {
    const Tile& tile = source.tileset.tile(number);
    const bool isSensor = tile.sensor || std::ranges::all_of(tile.outlines, &TileOutline::sensor);
    const bool isTraced = !source.hasOwnCollision && !isSensor;
    facts.hasFlaggedTiles = facts.hasFlaggedTiles || (source.flagged.contains(number) && !tile.sensor);
    if (!tile.outlines.empty() && !isTraced) {
        (isSensor ? facts.hasSensorTiles : facts.hasSolidTiles) = true;
    }
}

/// Makes one tileset of the tiles that a layer takes from several, so that one TileMap draws them in order.
std::pair<Tileset, TileGrid> joinedTiles(const LayerCells& cells, Vec2 cellSize) {
    Tileset joined{.tileSize = cellSize,
                   .fit = cells.grids.front().first->tileset.fit,
                   .smooth = cells.grids.front().first->tileset.smooth};
    TileGrid all;
    for (const auto& [source, grid] : cells.grids) {
        const Tileset& own = source->tileset;
        std::map<int, int> numbers;
        const auto numberOf = [&](int old) {
            const auto [known, isNew] = numbers.try_emplace(old, static_cast<int>(joined.tiles.size()) + 1);
            if (isNew) {
                Tile& tile = joined.tiles[known->second] = own.tile(old);
                const TilePicture picture = own.pictureOf(old);
                std::tie(tile.number, tile.image, tile.region) =
                    std::tie(known->second, *picture.image, picture.region);
                tile.offset += own.offset;
                tile.terrain.clear();
                tile.frames.clear();
            }
            return known->second;
        };
        grid.forEach([&](Cell cell, PlacedTile tile) {
            all.set(cell, PlacedTile(numberOf(tile.number()), tile.flips()));
        });
        for (const auto& [old, number] : std::map(numbers)) {
            for (const TileFrame& frame : own.tile(old).frames) {
                const int shown = numberOf(frame.tile);
                joined.tiles.at(number).frames.push_back({shown, frame.seconds});
            }
        }
    }
    return {std::move(joined), std::move(all)};
}

TileMap emptyTileMapFor(const MapContext& context, const MapLayer& layer, const RoleDecision& decision) {
    const std::string order = context.layout.isSquare() ? context.map.text("renderorder") : "";
    TileMap map{.cellSize = context.layout.size,
                .layout = context.layout.kind,
                .hexSide = context.layout.hexSide,
                .order = static_cast<TileOrder>((order.starts_with("left") ? 2 : 0) +
                                                (order.ends_with("up") ? 1 : 0)),
                .color = layer.tint,
                .blending = layer.blending};
    applyRole(map, decision);
    if (const Physique physique(layer.properties); physique.friction || physique.restitution) {
        std::vector<Material>& materials = context.builder.world.settings.physics.materials;
        map.material = fmt::format("Tiles {}", materials.size() + 1);
        materials.push_back({map.material, physique.friction.value_or(1), physique.restitution.value_or(1)});
    }
    return map;
}

} // namespace

LayerCells readCells(const MapContext& context, const MapLayer& layer, std::size_t& cellsLeft) {
    const std::vector<PlacedGid> gids = gidsOf(layer.tag, cellsLeft);
    LayerCells cells;
    std::unordered_map<std::uint32_t, std::pair<std::size_t, PlacedTile>>
        known; // The grid and the tile of a gid.
    for (const auto& [cell, gid] : gids) {
        const auto [entry, isNew] = known.try_emplace(gid);
        if (const auto [source, tile] =
                isNew ? context.tilesets.find(context.map, gid) : TilesetReader::Found();
            tile) {
            const auto grid =
                std::ranges::find(cells.grids, source, [](const auto& each) { return each.first; });
            entry->second = {static_cast<std::size_t>(grid - cells.grids.begin()), tile};
            if (grid == cells.grids.end()) {
                cells.grids.emplace_back(source, TileGrid());
            }
            noteTile(cells.facts, *source, tile.number());
        }
        if (const auto& [index, tile] = entry->second; tile) {
            cells.grids[index].second.fillRow(cell, std::span(&tile, 1));
        }
        if (cell.x == 0) {
            throwIfCancelled();
        }
    }
    const double all = layer.tag.number("width") * layer.tag.number("height");
    cells.facts.coversLevel = !context.map.flag("infinite") && layer.tag.number("height") > 4 &&
                              static_cast<double>(gids.size()) > 0.9 * all;
    return cells;
}

void addTileMaps(const MapContext& context, MapLayer& layer, LayerCells cells, const RoleDecision& decision) {
    const TileMap model = emptyTileMapFor(context, layer, decision);
    const auto add = [&](const std::string& path, const Tileset& tileset, TileGrid grid,
                         bool hasOwnOutlines) {
        TileMap map = model;
        map.tileset = path;
        map.cellSize = tileset.tileSize == context.layout.size ? std::nullopt : model.cellSize;
        map.collision =
            map.collision == TileCollision::Outlines && !hasOwnOutlines ? TileCollision::None : map.collision;
        map.cells = std::move(grid);
        layer.items.push_back({{.position = neat(context.origin + layer.offset),
                                .data = std::move(map),
                                .name = layer.layer.name,
                                .className = layer.className,
                                .properties = layer.properties},
                               {},
                               "layer " + inQuotes(layer.layer.name)});
    };
    const auto overlaps = [&](const auto& entry) {
        return TileGeometry(model, entry.first->tileset).overhang() > 0;
    };
    if (cells.grids.size() > 1 &&
        (!context.layout.isSquare() || std::ranges::any_of(cells.grids, overlaps))) {
        auto [tileset, grid] = joinedTiles(cells, context.layout.size);
        add(context.builder.addTileset(layer.layer.name, tileset), tileset, std::move(grid), true);
    } else {
        for (auto& [source, grid] : cells.grids) {
            const auto tiles = std::views::values(source->tileset.tiles);
            add(context.tilesets.pathOf(*source), source->tileset, std::move(grid),
                source->hasOwnCollision || std::ranges::any_of(tiles, &Tile::sensor));
        }
    }
    if (!layer.items.empty()) {
        layer.properties.clear(); // The TileMaps have them.
        layer.className.clear();
    }
}

} // namespace orb::importing
