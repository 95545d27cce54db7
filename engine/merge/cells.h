#pragma once

#include "engine/model/world/world.h"

namespace orb::merge {

/// Merges the cells of each TileMap that all three worlds have, and gives the result to both `ours` and
/// `theirs`, so that no difference is left for the records. Where the two have put different things in one
/// cell, ours wins. Terrains are fitted again where the two have painted side by side.
void mergeCells(const World& base, World& ours, World& theirs, std::vector<std::string>& conflicts);

} // namespace orb::merge
