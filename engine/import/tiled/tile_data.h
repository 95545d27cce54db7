#pragma once

#include "engine/import/tiled/files.h"

namespace orb::importing {

struct PlacedGid {
    int column;
    int row;
    std::uint32_t gid;
};

/// Returns the non-empty cells of a tile layer, in any encoding, chunks included. `cellsLeft` is how many
/// cells the map may still unpack; the call reduces it.
std::vector<PlacedGid> gidsOf(const Tag& layer, std::size_t& cellsLeft);

inline constexpr std::size_t mostCells = 64'000'000;

} // namespace orb::importing
