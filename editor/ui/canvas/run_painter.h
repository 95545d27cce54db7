#pragma once

#include "editor/core/play/playtest.h"
#include "engine/timeline/forecast.h"

class QPainter;
class QRectF;

namespace orb {

/// Gives the map from a Layer to the canvas.
using LayerMaps = std::function<Transform(Id space)>;

/// The ghost of an earlier run, and the overlays that the options ask for.
void paintRun(QPainter& painter, const QRectF& canvas, Playtest& play, const Options& options,
              const LayerMaps& toCanvas);
/// Each has a dot for every half second.
void paintTrails(QPainter& painter, const World& world, const std::vector<Trail>& trails,
                 const LayerMaps& toCanvas);

} // namespace orb
