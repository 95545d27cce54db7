#pragma once

#include "engine/model/tiles/terrain_fitter.h"
#include "engine/model/tiles/tile_text.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>

namespace orb::test {

/// Tiles of the built-in tileset, whose cells are 48 px.
namespace meadow {

inline constexpr int slopeUp = 49;
inline constexpr int slopeDown = 50;
inline constexpr int underSlopeUp = 51;
inline constexpr int plank = 54;
inline constexpr int stone = 56;
inline constexpr int halfStone = 57;
inline constexpr int flower = 60;

} // namespace meadow

/// A TileMap named "map" of the built-in tileset, with its rows from 0.
inline std::string tileMapXml(const std::vector<std::string>& rows, const std::string& attributes = {},
                              const std::string& content = {}) {
    std::string xml = fmt::format(
        "<TileMap ID='6000001' Name='map' Tileset='tilesets/meadow.tileset.xml' {}>{}", attributes, content);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        xml += fmt::format("<Row Y='{}'>{}</Row>", y, rows[y]);
    }
    return xml + "</TileMap>";
}

inline std::string repeated(const std::string& tile, int count) {
    return fmt::to_string(fmt::join(std::vector(count, tile), " "));
}

/// The tiles within their bounds, with a slash between rows.
inline std::string spelled(const TileGrid& grid) {
    std::string text;
    const CellBox box = grid.bounds();
    for (int y = box.first.y; y <= box.last.y; ++y) {
        std::vector<PlacedTile> row;
        forEachCell({{box.first.x, y}, {box.last.x, y}}, [&](Cell cell) { row.push_back(grid.at(cell)); });
        text += text.empty() ? "" : " / ";
        appendTiles(text, row);
    }
    return text;
}

} // namespace orb::test
