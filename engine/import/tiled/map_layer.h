#pragma once

#include "engine/import/common/roles.h"
#include "engine/import/common/source_level.h"
#include "engine/import/tiled/tile_data.h"
#include "engine/import/tiled/tilesets.h"
#include "engine/model/tiles/cell_layout.h"

namespace orb::importing {

/// What the readers of one map's layers share.
struct MapContext {
    Tag map;
    CellLayout layout;
    Vec2 corner; ///< Where the map's top left corner is, in the level.
    Vec2 origin; ///< Where the cell 0 0 begins, in the level.
    TiledFiles& files;
    PropertyReader& properties;
    TilesetReader& tilesets;
    Builder& builder;
};

/// A layer of the map, with the values that it inherits from its groups.
struct MapLayer : SourceLayer {
    Tag tag;
    std::vector<std::string> names; ///< As in `LayerFacts`.
    Vec2 offset;
    Color tint;
    Blending blending = Blending::Alpha;
};

/// The cells of a tile layer, parted by tileset.
struct LayerCells {
    std::vector<std::pair<SourceTileset*, TileGrid>> grids;
    LayerFacts facts;
};

// Defined in tile_layers.cpp. `cellsLeft` is as for `gidsOf`.
LayerCells readCells(const MapContext& context, const MapLayer& layer, std::size_t& cellsLeft);
void addTileMaps(const MapContext& context, MapLayer& layer, LayerCells cells, const RoleDecision& decision);

// Defined in object_layers.cpp. With `hasOtherGround`, another layer is solid.
void addObjects(const MapContext& context, MapLayer& layer, const RoleDecision& decision,
                bool hasOtherGround);

} // namespace orb::importing
