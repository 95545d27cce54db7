#pragma once

#include "engine/model/placement/sprite_layout.h"

namespace orb {

/// A convex part of a Sprite's picture.
struct Facet {
    Points corners;
    Transform toPicture; ///< Maps the corners.
    Transform toRepeats; ///< Maps the corners to repeats of the texture.
};

/// The Sprite as it shows at a time, cut to its Shape or laid along its line.
std::vector<Facet> facetsOf(const PlacedSprite& placed, double seconds);

} // namespace orb
