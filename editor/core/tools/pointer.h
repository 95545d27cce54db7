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
    Id space = Id::None; ///< If `Id::None`, `at` applies to every Layer.
    Vec2 camera;         ///< The camera position, which decides how the Layers overlap.

    bool isNear(Vec2 point, double pixels) const { return distance(at, point) <= pixels * pixel; }

    /// Returns the map from the coordinates of the Layer `other` to the pointer's.
    Transform from(const World& world, Id other) const { return betweenLayers(world, other, space, camera); }

    /// Returns a Pointer at this screen position, in the coordinates of the Layer `other`.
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
