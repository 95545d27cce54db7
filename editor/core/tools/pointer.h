#pragma once

#include "engine/model/placement/camera.h"

namespace orb {

struct Pointer {
    Vec2 at;          ///< In the coordinates of `space`.
    double pixel = 1; ///< The size of a pixel of the screen, in those coordinates.
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    bool isOnCanvas = true;
    Id space = Id::None; ///< With none, `at` holds for every Layer.
    Vec2 camera;         ///< The one that decides how the Layers overlap on the canvas.

    bool isNear(Vec2 point, double pixels) const { return distance(at, point) <= pixels * pixel; }

    /// From another Layer's coordinates to its own.
    Transform from(const World& world, Id other) const { return betweenLayers(world, other, space, camera); }

    /// The same place on the screen, in another Layer's coordinates.
    Pointer in(const World& world, Id other) const {
        const Transform map = betweenLayers(world, space, other, camera);
        Pointer moved = *this;
        moved.at = map(at);
        moved.pixel *= map.xAxis.x;
        moved.space = other;
        return moved;
    }
};

} // namespace orb
