#pragma once

#include "engine/render/pen.h"
#include "engine/render/scene.h"
#include "engine/render/textures.h"

namespace orb {

/// Adds the tiles of a TileMap that are in view to the list. Returns whether any of them is animated.
bool paintTiles(const Scene& scene, const PlacedSprite& placed, Textures& textures, DrawList& list);

/// Draws the border of what a TileMap collides by, if its cells show as `smallestCell` pixels or more.
/// `setInk` readies the pen for solid tiles, or for Sensors if its argument is true.
void paintTileOutlines(const World& world, const TileMap& map, const Transform& toPicture, const Rect& clip,
                       double smallestCell, Pen& pen, const std::function<void(bool)>& setInk);

} // namespace orb
