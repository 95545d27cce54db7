#pragma once

#include "editor/core/document/document.h"
#include "engine/geometry/transform.h"

class QPainter;
class QRectF;

namespace orb {

/// Paints the Names of Markers, the Classes of Elements, and an arrow for each custom property that refers to
/// an Element. `toCanvas` gives a Layer's map. They are faint, and those of things with art are left out,
/// unless they are selected or near `mouse`, which is in canvas pixels.
void paintLabels(QPainter& painter, const QRectF& canvas, const Document& document, Vec2 camera,
                 std::optional<Vec2> mouse, const std::function<Transform(Id)>& toCanvas);

} // namespace orb
