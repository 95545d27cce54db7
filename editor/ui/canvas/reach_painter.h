#pragma once

#include "engine/robot/report.h"

#include <QPointF>

class QPainter;

namespace orb {

/// Paints where the robot's player has been, its best way, and a mark for each finding of the world in
/// `worldFile`. `toPicture` maps the Layer that is played on. It draws no text, so it needs no fonts.
void paintReach(QPainter& painter, const robot::Report& report, const std::string& worldFile,
                const Transform& toPicture);

/// Paints the mark of one kind of finding.
void paintFinding(QPainter& painter, robot::Finding::What what, QPointF centre);
inline constexpr double findingRadius = 9;

} // namespace orb
