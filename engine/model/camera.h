#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/world.h"

/// What the game shows of a world.
namespace orb {

/// How one Layer lands on a picture.
struct LayerView {
    Transform toPicture;
    Rect clip; ///< In the picture's pixels.
};

/// The part of a Layer that the game shows, in world coordinates.
Rect viewportOf(const World& world, Id space);

/// The largest box of the Resolution's shape in the middle of a picture.
Rect letterbox(const WorldSettings& settings, Vec2 pictureSize);

LayerView gameView(const World& world, Id space, Vec2 pictureSize);

/// The scale at which `area` just fits in `room`; infinite for a point.
double scaleToFit(const Rect& area, Vec2 room);

/// Puts `centre` in the middle of a picture.
Transform lookAt(Vec2 centre, double scale, Vec2 pictureSize);

} // namespace orb
