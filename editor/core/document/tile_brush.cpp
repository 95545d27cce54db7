#include "editor/core/document/tile_brush.h"

#include <algorithm>
#include <ranges>

namespace orb {

TileBrush usableBrush(const WorldSettings& settings, TileBrush brush) {
    const Tileset& tileset = tilesetAt(settings, brush.tileset).tileset;
    const std::vector<std::string> terrains = terrainNamesOf(tileset);
    if (std::ranges::find(terrains, brush.terrain) == terrains.end() && brush.tiles.isEmpty()) {
        brush.terrain = terrains.empty() ? "" : terrains.front();
        if (const std::vector<int> numbers = tileset.numbers(); terrains.empty() && !numbers.empty()) {
            brush.tiles.set({}, PlacedTile(numbers.front()));
        }
    }
    return brush;
}

std::vector<std::string> terrainNamesOf(const Tileset& tileset) {
    std::vector<std::string> names;
    for (const Terrain& terrain : tileset.terrains) {
        if (std::ranges::any_of(std::views::values(tileset.tiles),
                                [&](const Tile& tile) { return tile.terrain == terrain.name; })) {
            names.push_back(terrain.name);
        }
    }
    return names;
}

} // namespace orb
