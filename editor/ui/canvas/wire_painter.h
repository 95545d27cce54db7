#pragma once

#include "editor/core/tools/pointer.h"
#include "editor/core/world/open_world.h"

class QPainter;
class QRectF;

namespace orb {

/// Paints the Wires of the world that is shown. Those of the selection have captions, and in a run each
/// lights up as it acts. `toCanvas` maps the Layer of `pointer`.
void paintWires(QPainter& painter, const QRectF& canvas, const OpenWorld& shown, const Pointer& pointer,
                const Transform& toCanvas);

} // namespace orb
