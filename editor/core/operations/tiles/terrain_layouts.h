#pragma once

#include "engine/image/image.h"
#include "engine/model/elements/tileset.h"

#include <span>

/// Marking the tiles of a terrain.
namespace orb {

/// A usual way to lay out the tiles of a terrain on a sheet.
struct TerrainLayout {
    static constexpr int blank = -1;

    std::string_view name;
    int columns = 0;
    std::vector<int> joins; ///< Of each tile, row by row.

    int rows() const { return static_cast<int>(joins.size()) / columns; }
};

const std::vector<TerrainLayout>& terrainLayouts();

/// A part that a tile can play in a terrain.
struct TerrainSlot {
    std::string name;
    int joins = 0;
    Slope slope = Slope::None;

    bool isFilledBy(const Tile& tile, const std::string& terrain) const;
};

/// All the parts, with those that matter most first. A terrain uses the nearest tile for a part that it
/// lacks.
const std::vector<TerrainSlot>& terrainSlots();

/// Takes all the tiles out of a terrain.
void unmarkTerrain(Tileset& tileset, const std::string& terrain);

/// Makes a terrain of the block whose top left tile is `first`. Does nothing if the sheet ends too soon.
bool markLayout(Tileset& tileset, const std::string& terrain, const TerrainLayout& layout, int first);

/// Gives a slot to a tile, or takes it away from a tile that has it. Other tiles keep it only as `isVariant`
/// says.
void markSlot(Tileset& tileset, const std::string& terrain, const TerrainSlot& slot, int number,
              bool isVariant);

} // namespace orb
