#include "editor/ui/canvas/ruler_painter.h"

#include "editor/core/tools/overlay.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QPainter>

namespace orb {

namespace {

/// Rounds `least` up to 1, 2 or 5 times a power of ten.
double roundStepAbove(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power * 2 ? 2 : least <= power * 5 ? 5 : 10);
}

void paintRuler(QPainter& painter, double extent, double origin, double scale, std::optional<double> pointer,
                bool isUpright) {
    constexpr int ticksInAStep = 5;
    const double tick = roundStepAbove(64 / scale) / ticksInAStep;
    const auto at = [&](double along, double into) {
        return isUpright ? QPointF(into, along) : QPointF(along, into);
    };
    painter.fillRect(QRectF(at(0, 0), at(extent, rulerThickness)), theme().panel);
    painter.setPen(theme().dim);
    const auto last = std::llround((extent - origin) / scale / tick);
    for (auto index = std::llround(-origin / scale / tick); index <= last; ++index) {
        const double value = static_cast<double>(index) * tick;
        const double along = std::floor(origin + value * scale);
        const bool isNumbered = index % ticksInAStep == 0;
        painter.drawLine(at(along, isNumbered ? 2 : rulerThickness - 4), at(along, rulerThickness - 1));
        if (isNumbered) {
            painter.save();
            painter.translate(at(along, 11));
            painter.rotate(isUpright ? -90 : 0);
            painter.drawText(QPointF(4, 0), toQString(brief(value)));
            painter.restore();
        }
    }
    if (pointer) {
        painter.setPen(theme().accent);
        painter.drawLine(at(*pointer, 0), at(*pointer, rulerThickness));
    }
}

} // namespace

void paintRulers(QPainter& painter, const QRectF& canvas, const Transform& toCanvas,
                 std::optional<Vec2> pointer) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
    paintRuler(painter, canvas.width(), toCanvas.origin.x, toCanvas.xAxis.x,
               pointer ? std::optional(pointer->x) : std::nullopt, false);
    paintRuler(painter, canvas.height(), toCanvas.origin.y, toCanvas.yAxis.y,
               pointer ? std::optional(pointer->y) : std::nullopt, true);
    painter.fillRect(QRectF(0, 0, rulerThickness, rulerThickness), theme().panel);
    painter.restore();
}

} // namespace orb
