#pragma once

#include "engine/model/placement/sprite_layout.h"
#include "engine/pack/flat_document.h"

/// Turns Sprites and TileMaps into triangles on their Bodies, which any renderer draws as they are.
namespace orb {

/// Gives an image's size in texels, or zero if it cannot be read.
using ImageSizes = std::function<Vec2(const std::string& path)>;

/// The Meshes of a Sprite or a TileMap as it is at the start, from the back to the front. `placed` maps it
/// onto its Body.
std::vector<DerivedNode> meshesOf(const World& world, const PlacedSprite& placed, const ImageSizes& sizeOf);

} // namespace orb
