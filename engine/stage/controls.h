#pragma once

#include "engine/model/world/input.h"
#include "engine/model/world/world.h"

namespace orb {

struct KeyChange {
    std::string key;
    bool isDown = false;
};

/// The mouse position, in pixels of the Resolution.
struct MouseMove {
    Vec2 point;
};

/// From pixels of the Resolution to a Layer's coordinates.
Vec2 pointInLayer(const World& world, Id space, Vec2 point);

/// Returns the frontmost of `sprites` that the game shows at `point`, in pixels of the Resolution. `sprites`
/// must be in document order.
Id spriteAt(const World& world, const std::vector<Id>& sprites, Vec2 point);

} // namespace orb
