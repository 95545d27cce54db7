#pragma once

#include "engine/import/tiled/files.h"

namespace orb::importing {

struct PlacedGid {
    int column;
    int row;
    std::uint32_t gid;
};

/// The cells of a tile layer that are not empty, in any encoding, chunks included.
/// `cellsLeft` is what the map may still unpack, and is lessened.
std::vector<PlacedGid> gidsOf(const Tag& layer, std::size_t& cellsLeft);

inline constexpr std::size_t mostCells = 64'000'000;

} // namespace orb::importing
