#pragma once

#include "engine/import/tiled/files.h"

namespace orb::importing {

struct PlacedGid {
    Cell cell;
    std::uint32_t gid;
};

/// Returns the non-empty cells of a tile layer, in any encoding, chunks included. `cellsLeft` is how many
/// cells the map may still unpack; the call reduces it.
std::vector<PlacedGid> gidsOf(const Tag& layer, std::size_t& cellsLeft);

/// Decodes the text of an element.
std::string fromBase64(const Tag& holder);

} // namespace orb::importing
