#pragma once

#include "engine/geometry/vec2.h"

#include <QColor>
#include <QPointF>

namespace orb {

/// `alpha` is from 0 to 255.
inline QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

inline QPointF toPoint(Vec2 point) {
    return {point.x, point.y};
}

} // namespace orb
