#include "editor/ui/canvas/wire_painter.h"

#include "editor/core/tools/wire_lines.h"
#include "editor/ui/canvas/paint_values.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QPainter>

namespace orb {
namespace {

/// How brightly each Wire that has just acted glows, from 1 down to 0.
std::map<WireId, double> glowsOf(const Timeline& timeline) {
    constexpr double lastsSeconds = 0.6;
    const std::int64_t lasts = std::max<std::int64_t>(timeline.runtime().stepsIn(lastsSeconds), 1);
    std::map<WireId, double> glows;
    for (const Mark& mark : timeline.recording().marks()) {
        if (const std::int64_t age = timeline.position() - mark.step;
            mark.what == Mark::What::Wire && age >= 0 && age < lasts) {
            glows[{mark.element, mark.wire}] = 1 - static_cast<double>(age) / static_cast<double>(lasts);
        }
    }
    return glows;
}

void paintWireLine(QPainter& painter, const Points& points, const QColor& color, double width) {
    QPolygonF line;
    std::ranges::transform(points, std::back_inserter(line), toPoint);
    const Vec2 middle = points[points.size() / 2];
    const Vec2 way =
        normalized(points[points.size() / 2 + 1] - points[points.size() / 2 - 1]) * (3.5 + width);
    const QPolygonF arrow({toPoint(middle + way), toPoint(middle - way + perpendicular(way) * 0.8),
                           toPoint(middle - way - perpendicular(way) * 0.8)});
    for (const QPen& pen : {QPen(QColor(0, 0, 0, color.alpha() / 2), width + 2), QPen(color, width)}) {
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawPolyline(line);
        painter.setBrush(pen.color());
        painter.drawPolygon(arrow);
    }
}

void paintWireCaption(QPainter& painter, Vec2 middle, const std::string& caption) {
    const QString text =
        painter.fontMetrics().elidedText(toQString(caption).simplified(), Qt::ElideRight, 200);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 17);
    box.moveCenter(toPoint(middle) + QPointF(box.width() / 2 + 10, -2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 26, 31, 220));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

void paintWires(QPainter& painter, const QRectF& canvas, const OpenWorld& shown, const Pointer& pointer,
                const Transform& toCanvas) {
    constexpr std::size_t mostCaptions = 12;
    if (shown.document.wired().empty() || (shown.play && !shown.play->loadedWorld().empty())) {
        return;
    }
    const Selection& selection = shown.document.selection();
    const Rect seen = toCanvas.inverse().bounds(Rect{0, 0, canvas.width(), canvas.height()}.corners());
    std::map<WireId, double> glows =
        shown.play ? glowsOf(*shown.play->timeline()) : std::map<WireId, double>();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = painter.font();
    small.setPixelSize(11);
    painter.setFont(small);
    std::size_t captions = 0;
    for (const WireLine& line : wireLinesOf(shown.shownWorld(), shown.document.wired(), pointer, seen)) {
        const bool isChosen = selection.wire == line.id;
        const bool isOfSelection = (selection.wire && selection.wire->element == line.id.element) ||
                                   selection.ids.contains(line.id.element) ||
                                   selection.ids.contains(line.target);
        const double glow = glows[line.id];
        QColor color = isChosen ? toQColor(theme().ink.selection).lighter(130)
                                : QColor(255, 196, 64).lighter(100 + static_cast<int>(60 * glow));
        const int restingAlpha = line.target == Id::None ? 60 : shown.play ? 110 : 190;
        color.setAlpha(isOfSelection || glow > 0 ? 255 : restingAlpha);
        paintWireLine(painter, toCanvas.map(line.points), color, (isChosen ? 2.5 : 1.5) + 3 * glow);
        if (isOfSelection && !line.blast.empty()) {
            QPolygonF circle;
            std::ranges::transform(toCanvas.map(line.blast), std::back_inserter(circle), toPoint);
            painter.setBrush(QColor(255, 196, 64, 40));
            painter.drawPolygon(circle);
        }
        if (isOfSelection && (isChosen || line.target != Id::None) && ++captions <= mostCaptions) {
            paintWireCaption(painter, toCanvas(line.middle()), line.caption);
        }
    }
    painter.restore();
}

} // namespace orb
