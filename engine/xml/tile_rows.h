#pragma once

#include "engine/model/elements/tile_map.h"
#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

namespace orb {

/// The attributes of one row of a TileMap in a file. The row's cells are its text.
struct TileRow {
    static constexpr std::string_view tag = "Row";

    int y = 0;
    int x = 0;
    Markup markup;
};

const Table<TileRow>& tableOf(const TileRow& row);

/// Appends a line for each row that has a tile, indented by `depth` levels.
void appendRows(std::string& xml, const TileGrid& cells, std::size_t depth);

} // namespace orb
