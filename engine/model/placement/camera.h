#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/world/world.h"

/// What the game shows of a world.
namespace orb {

/// How one Layer lands on a picture.
struct LayerView {
    Transform toPicture;
    Rect clip; ///< In the picture's pixels.
};

/// The WorldSpace that the camera is measured in: that of the CameraTarget or, with no target, the front
/// WorldSpace that scrolls at full speed. `Id::None` only in a world with no Layer.
Id cameraSpaceOf(const World& world);

/// The nearest Camera to `wanted` that keeps the view inside the CameraBounds.
Vec2 boundedCamera(const World& world, Vec2 wanted);

inline Vec2 cameraOf(const World& world) {
    return boundedCamera(world, world.settings.camera);
}

/// The Camera that would centre the view on a point of the camera's WorldSpace.
Vec2 cameraAt(const World& world, Vec2 point);
/// The Camera that would centre the view on `point`, ignoring the CameraBounds.
Vec2 unboundedCameraAt(const World& world, Vec2 point);

/// The Camera after it has followed `target` for `seconds`, with the world's CameraLag.
Vec2 cameraAfter(const World& world, Vec2 target, double seconds);

/// The part of a Layer that the game shows, in that Layer's coordinates.
Rect viewportOf(const World& world, Id space, Vec2 camera);

/// The whole of the game's picture, in the coordinates of the camera's WorldSpace.
Rect screenOf(const World& world, Vec2 camera);

/// Maps the coordinates of Layer `from` to those of Layer `to`, as the Layers overlap on the screen.
Transform betweenLayers(const World& world, Id from, Id to, Vec2 camera);

/// Whether anything in the world says that its view is meant to move.
bool scrolls(const World& world);

/// The largest box of the Resolution's shape in the middle of a picture.
Rect letterbox(const WorldSettings& settings, Vec2 pictureSize);

LayerView gameView(const World& world, Id space, Vec2 camera, Vec2 pictureSize);

/// The scale at which `area` just fits in `room`; infinite for a point.
double scaleToFit(const Rect& area, Vec2 room);

/// Puts `centre` in the middle of a picture.
Transform lookAt(Vec2 centre, double scale, Vec2 pictureSize);

} // namespace orb
