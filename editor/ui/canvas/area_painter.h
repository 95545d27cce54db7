#pragma once

#include "editor/core/world/open_world.h"

class QPainter;
class QRectF;

namespace orb {

/// The grid of a streamed Layer's Areas, and its range of action. In a run, the loaded ones are tinted.
void paintAreas(QPainter& painter, const QRectF& canvas, const Transform& toCanvas, const OpenWorld& shown,
                Id space);

} // namespace orb
