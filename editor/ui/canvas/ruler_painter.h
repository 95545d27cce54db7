#pragma once

#include "engine/geometry/transform.h"

#include <optional>

class QPainter;
class QRectF;

namespace orb {

inline constexpr double rulerThickness = 18;

/// Along the top and the left. `pointer` is in the canvas's pixels.
void paintRulers(QPainter& painter, const QRectF& canvas, const Transform& toCanvas,
                 std::optional<Vec2> pointer);

} // namespace orb
