#pragma once

#include "engine/geometry/transform.h"

#include <optional>

class QPainter;
class QRectF;

namespace orb {

inline constexpr double rulerThickness = 18;

/// Paints rulers along the top and left edges. `pointer` is in canvas pixels.
void paintRulers(QPainter& painter, const QRectF& canvas, const Transform& toCanvas,
                 std::optional<Vec2> pointer);

} // namespace orb
