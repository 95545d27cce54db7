#pragma once

#include "editor/core/document/document.h"
#include "engine/geometry/transform.h"

class QPainter;
class QRectF;

namespace orb {

/// Paints the Names of Markers, the Classes of Elements, and an arrow for each custom property that refers to
/// an Element. `toCanvas` gives a Layer's map. Labels are left out where they would be crowded.
void paintLabels(QPainter& painter, const QRectF& canvas, const Document& document, Vec2 camera,
                 const std::function<Transform(Id)>& toCanvas);

} // namespace orb
