#pragma once

#include "engine/base/result.h"
#include "engine/model/elements/tile_grid.h"

#include <string>

/// How cells are spelled: a tile's number followed by the letters of its flips, or a dot for none.
namespace orb {

/// The letters h, v, d and t, for the flips that are set.
std::string spellFlips(unsigned flips);
Result<unsigned> parseFlips(std::string_view letters);

/// Appends the cells with a space between them: "12 12h . 7".
void appendTiles(std::string& text, std::span<const PlacedTile> tiles);
/// Takes spaces, line ends and commas between cells, and 0 for an empty one.
Result<std::vector<PlacedTile>> parseTiles(std::string_view text);

} // namespace orb
