#pragma once

#include "editor/core/play/playtest.h"
#include "engine/timeline/forecast.h"

class QPainter;
class QRectF;

namespace orb {

/// Gives the map from a Layer to the canvas.
using LayerMaps = std::function<Transform(Id space)>;

/// Paints the ghost of an earlier run, and the overlays that `options` ask for.
void paintRun(QPainter& painter, const QRectF& canvas, Playtest& play, const Options& options,
              const LayerMaps& toCanvas);
/// Paints the predicted paths of Bodies, with a dot for every half second.
void paintTrails(QPainter& painter, const World& world, const std::vector<Trail>& trails,
                 const LayerMaps& toCanvas);

} // namespace orb
