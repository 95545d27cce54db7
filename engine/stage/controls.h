#pragma once

#include "engine/model/world/world.h"

namespace orb {

/// Whether it is one of A to Z, 0 to 9, or the named keys and mouse buttons.
bool isKeyName(std::string_view name);

inline constexpr std::array<std::string_view, 12> namedKeys{"Left",  "Right", "Up",        "Down",
                                                            "Space", "Enter", "Escape",    "Tab",
                                                            "Shift", "Ctrl",  "MouseLeft", "MouseRight"};

struct KeyChange {
    std::string key;
    bool isDown = false;
};

/// In pixels of the Resolution.
struct MouseMove {
    Vec2 point;
};

/// From pixels of the Resolution to a Layer's coordinates.
Vec2 pointInLayer(const World& world, Id space, Vec2 point);

/// The front one, of Sprites in document order, that the game shows at a point of the Resolution.
Id spriteAt(const World& world, const std::vector<Id>& sprites, Vec2 point);

} // namespace orb
