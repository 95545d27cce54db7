#include "engine/xml/tile_rows.h"

#include "engine/model/elements/table_row.h"
#include "engine/model/tiles/tile_text.h"
#include "engine/model/world/validity.h"
#include "engine/xml/element_reader.h"
#include "engine/xml/escape.h"

namespace orb {

const Table<TileRow>& tableOf(const TileRow& /*row*/) {
    constexpr Range cells{-limits::cell, limits::cell};
    static const Table<TileRow> table{
        row<&TileRow::y, TileRow>(
            {.name = "Y", .help = "The row.", .range = cells, .saving = Saving::Always}),
        row<&TileRow::x, TileRow>({.name = "X", .help = "The column of its first cell.", .range = cells}),
    };
    return table;
}

void appendRows(std::string& xml, const TileGrid& cells, std::size_t depth) {
    const CellBox bounds = cells.bounds();
    for (int y = bounds.first.y; y <= bounds.last.y; ++y) {
        if (const TileGrid::Row row = cells.row(y); !row.tiles.empty()) {
            xml.append(2 * depth, ' ').append("<Row");
            appendAttributes(xml, TileRow{y, row.first.x});
            xml += '>';
            appendTiles(xml, row.tiles);
            xml += "</Row>\n";
        }
    }
}

/// A row is not a record of the model, so its comments go to its TileMap.
void ElementReader::readRow(pugi::xml_node node, Element& map, RowsRead& read, Comments& comments) {
    TileRow row{.y = read.nextY};
    readAttributes(node, row);
    read.nextY = row.y + 1;
    for (const ForeignAttribute& unknown : row.markup.attributes) {
        error(row.markup.line, "a Row has only Y and X", unknown.name);
    }
    std::ranges::move(comments, std::back_inserter(map.markup.commentsBefore));
    const Result<std::vector<PlacedTile>> tiles = parseTiles(readText(node, map.markup).text);
    if (!tiles) {
        error(row.markup.line, tiles.error());
        return;
    }
    const CellBox cells{{row.x, row.y}, {row.x + static_cast<int>(tiles->size()) - 1, row.y}};
    read.bounds.include(cells);
    if (const Result<> fits = validateCells(read.bounds); !fits) {
        giveUp(row.markup.line, fits.error());
        return;
    }
    TileGrid& grid = map.as<TileMap>().cells;
    bool isTaken = false;
    grid.forEachIn(cells, [&](Cell cell, PlacedTile /*tile*/) {
        isTaken = isTaken || (*tiles)[static_cast<std::size_t>(cell.x - row.x)];
    });
    if (isTaken) {
        error(row.markup.line, fmt::format("an earlier Row has tiles in the same cells of row {}", row.y));
    }
    grid.fillRow(cells.first, *tiles);
}

} // namespace orb
