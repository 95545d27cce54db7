#include "editor/ui/canvas/reach_painter.h"

#include "editor/ui/canvas/paint_values.h"

#include <QPainter>

namespace orb {

void paintReach(QPainter& painter, const robot::Report& report, const std::string& worldFile,
                const Transform& toPicture) {
    painter.save();
    const QRectF picture = painter.window();
    for (const robot::Reach& reach : report.reached) {
        const Vec2 corner =
            Vec2{static_cast<double>(reach.cell.x), static_cast<double>(reach.cell.y)} * robot::Reach::side;
        // Whole pixels let the squares meet with no seam.
        const QRect square(toPoint(toPicture(corner)).toPoint(),
                           toPoint(toPicture(corner + Vec2{1, 1} * robot::Reach::side)).toPoint() -
                               QPoint(1, 1));
        if (picture.intersects(square)) {
            painter.fillRect(square, QColor(255, 40, 140, 76));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 50, 20, 170), 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
                            QPen(QColor(90, 255, 150), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)}) {
        painter.setPen(pen);
        for (const Points& stretch : report.route) {
            QPolygonF line;
            std::ranges::transform(toPicture.map(stretch), std::back_inserter(line), toPoint);
            painter.drawPolyline(line);
        }
    }
    for (const robot::Finding& finding : report.findings) {
        if (finding.worldFile == worldFile) {
            paintFinding(painter, finding.what, toPoint(toPicture(finding.position)));
        }
    }
    painter.restore();
}

void paintFinding(QPainter& painter, robot::Finding::What what, QPointF centre) {
    using What = robot::Finding::What;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(what == What::Unreached ? QColor(20, 110, 235)
                     : what == What::Trap    ? QColor(130, 70, 220)
                                             : QColor(220, 45, 45));
    painter.drawEllipse(QPointF(), findingRadius, findingRadius);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (what) {
    case What::Unreached:
        painter.drawLines(QList<QLineF>{{-3.5, -3.5, 3.5, 3.5}, {-3.5, 3.5, 3.5, -3.5}});
        break;
    case What::LeftWorld:
        painter.drawLines(QList<QLineF>{{0, -4.5, 0, 4.5}, {-3.5, 1, 0, 4.5}, {3.5, 1, 0, 4.5}});
        break;
    case What::ThroughWall:
        painter.drawLines(QList<QLineF>{{0, -5, 0, 5}, {-5, 0, 5, 0}, {3, -2, 5, 0}, {3, 2, 5, 0}});
        break;
    case What::Trap:
        painter.drawPolyline(QPolygonF({{-4, -3.5}, {-4, 3.5}, {4, 3.5}, {4, -3.5}}));
        break;
    case What::Error:
        painter.drawLines(QList<QLineF>{{0, -4.5, 0, 1}, {0, 4.4, 0, 4.5}});
        break;
    }
    painter.restore();
}

} // namespace orb
