#pragma once

#include "editor/core/document/document.h"
#include "engine/geometry/transform.h"

class QPainter;
class QRectF;

namespace orb {

/// The Names of Markers, the Classes of Elements, and an arrow for each custom property that refers to an
/// Element. `toCanvas` gives a Layer's map. Where there would be a crowd, there are none.
void paintLabels(QPainter& painter, const QRectF& canvas, const Document& document, Vec2 camera,
                 const std::function<Transform(Id)>& toCanvas);

} // namespace orb
