#pragma once

#include "editor/core/tools/tool.h"
#include "engine/geometry/transform.h"

class QPainter;

namespace orb {

/// How far forward a mark comes when it is `gap` pixels from the pointer: 1 close by, and 0 far off.
inline double nearness(double gap) {
    constexpr double close = 14;
    constexpr double afar = 48;
    return std::clamp((afar - gap) / (afar - close), 0.0, 1.0);
}

/// Paints the gears and pivots near the pointer at their full size, over the quiet ones in the picture.
/// `toCanvas` gives a Layer's map.
void paintNearMarks(QPainter& painter, const ToolContext& context, const Pointer& pointer,
                    const std::function<Transform(Id)>& toCanvas);

} // namespace orb
