#pragma once

#include "editor/core/world/open_world.h"

class QPainter;
class QRectF;

namespace orb {

/// Paints the grid of a streamed Layer's Areas, and its range of action. In a run, loaded Areas are tinted.
void paintAreas(QPainter& painter, const QRectF& canvas, const Transform& toCanvas, const OpenWorld& shown,
                Id space);

} // namespace orb
