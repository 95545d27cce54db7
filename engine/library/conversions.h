#pragma once

#include "engine/model/streaming/level.h"

#include <orbsmith/values.h>

/// Converts the engine's internal types, which may change, to the stable public types.
namespace orb::library {

inline orbsmith::Vec2 toPublic(Vec2 vector) {
    return {vector.x, vector.y};
}

inline orbsmith::Box toPublic(const Rect& box) {
    return {box.left, box.top, box.right, box.bottom};
}

inline orbsmith::Color toPublic(const Color& color) {
    return {color.red, color.green, color.blue, color.alpha};
}

inline orbsmith::Area toPublic(const AreaKey& key) {
    return {toInt(key.space), key.cell.x, key.cell.y};
}

} // namespace orb::library
