#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/elements/tileset.h"

/// Turning tiles that are loose Sprites into TileMaps.
namespace orb {

/// Static Sprites that each show a tile of one sheet.
struct StampedSheet {
    Tileset tileset;
    std::vector<std::pair<Id, int>> sprites; ///< Each with the number of its tile.
    std::string path;                        ///< The caller saves the tileset, and puts its path here.
};

/// Finds the plain, upright Sprites among `items` that show a region of an image.
std::vector<StampedSheet> stampedSheetsAmong(const World& world, const Ids& items, const Assets& assets);

/// Replaces the Sprites with TileMaps that look the same. Where a bare static box lies under a Sprite, the
/// cell is cut out of that box, and goes to a TileMap that is solid.
void convertToTileMaps(Transaction& edit, const std::vector<StampedSheet>& sheets);

} // namespace orb
