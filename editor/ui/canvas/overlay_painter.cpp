#include "editor/ui/canvas/overlay_painter.h"

#include "editor/ui/canvas/near_marks.h"
#include "editor/ui/canvas/paint_values.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QPainterPath>

namespace orb {

namespace {

/// More handles than this in view would be a smear, and slow.
constexpr std::ptrdiff_t mostMarks = 1500;

QCursor turnCursor(double pixelRatio) {
    QPixmap image(QSize(24, 24) * pixelRatio);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const QPoint shift : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)}) {
        icon("turn", Qt::white).paint(&painter, QRect(2, 2, 20, 20).translated(shift));
    }
    icon("turn", Qt::black).paint(&painter, {2, 2, 20, 20});
    painter.end();
    return QCursor(image);
}

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const Transform& toCanvas, const QRectF& canvas)
    : painter_(painter), toCanvas_(toCanvas), canvas_(canvas) {
    painter.setRenderHint(QPainter::Antialiasing);
}

void OverlayPainter::paint(const Overlay& overlay, std::optional<Vec2> pointer) {
    for (const Overlay::Path& path : overlay.paths) {
        paintPath(path);
    }
    const auto isInView = [&](const Overlay::Mark& mark) {
        return canvas_.adjusted(-8, -8, 8, 8).contains(place(mark.at));
    };
    const bool isCrowded = std::ranges::count_if(overlay.marks, isInView) > mostMarks;
    for (const Overlay::Mark& mark : overlay.marks) {
        if (isInView(mark) && (!isCrowded || mark.isLit || mark.glyph != Overlay::Glyph::Vertex)) {
            paintMark(mark, pointer ? distance(toCanvas_(*pointer), toCanvas_(mark.at)) : infinity);
        }
    }
    if (const std::optional<Vec2> at = overlay.readoutAt ? overlay.readoutAt : pointer;
        at && !overlay.readout.empty()) {
        paintTag(place(*at) + QPointF(18, 18), toQString(overlay.readout), {24, 26, 31, 235});
    }
}

void OverlayPainter::paintViewport(const Rect& viewport, const QString& caption, bool dimsOutside) {
    const QRectF whole(place(viewport.topLeft()), place(viewport.at({1, 1})));
    const QRect box = whole.intersected(canvas_.adjusted(-32, -32, 32, 32)).toRect();
    if (dimsOutside) {
        for (const QRect& outside : QRegion(canvas_.toRect()).subtracted(box)) {
            painter_.fillRect(outside, QColor(0, 0, 0, 150));
        }
    }
    if (box.isEmpty()) {
        return;
    }
    const QColor ink(160, 168, 183);
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QColor(0, 0, 0, 110));
    painter_.drawRect(QRectF(box).adjusted(-1.5, -1.5, 1.5, 1.5));
    painter_.setPen(faded(ink, 190));
    painter_.drawRect(QRectF(box).adjusted(-0.5, -0.5, 0.5, 0.5));
    if (box.width() > painter_.fontMetrics().horizontalAdvance(caption)) {
        paintNote(box.topLeft() + QPoint(3, -7), caption, ink);
    }
}

void OverlayPainter::paintNote(QPoint start, const QString& text, const QColor& color) {
    if (text.isEmpty()) {
        return;
    }
    QFont small = painter_.font();
    small.setPixelSize(11);
    painter_.save();
    painter_.setFont(small);
    painter_.setPen(color);
    painter_.fillRect(painter_.fontMetrics().boundingRect(text).translated(start).adjusted(-4, -1, 5, 2),
                      QColor(20, 22, 26, 200));
    painter_.drawText(start, text);
    painter_.restore();
}

void OverlayPainter::paintBounds(const Rect& bounds, const QColor& color, const QString& caption) {
    const QRectF box =
        QRectF(place(bounds.topLeft()), place(bounds.at({1, 1}))).intersected(canvas_.adjusted(-8, -8, 8, 8));
    painter_.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 50), 1), QPen(faded(color, 150), 1, Qt::DashLine)}) {
        painter_.setPen(pen);
        painter_.drawRect(box);
    }
    if (!box.isEmpty() && box.bottom() < canvas_.bottom()) {
        paintNote(QPointF(std::max(box.left(), 0.0) + 5, box.bottom() + 15).toPoint(), caption, color);
    }
}

void OverlayPainter::paintPlayFrame(const QColor& color) {
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(color, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter_.drawRect(canvas_.adjusted(1.5, 1.5, -1.5, -1.5));
}

void OverlayPainter::paintCaption(const QColor& color, const QString& caption) {
    paintTag({10, 10}, painter_.fontMetrics().elidedText(caption, Qt::ElideMiddle, 400), color.darker(150));
}

QPointF OverlayPainter::place(Vec2 point) const {
    const Vec2 mapped = toCanvas_(point);
    return {mapped.x, mapped.y};
}

void OverlayPainter::paintPath(const Overlay::Path& path) {
    QPolygonF points;
    for (const Vec2 point : path.points) {
        points << place(point);
    }
    const auto stroke = [&](const QPen& pen) {
        painter_.setPen(pen);
        if (path.isClosed) {
            painter_.drawPolygon(points);
        } else {
            painter_.drawPolyline(points);
        }
    };
    if (path.style == Overlay::Style::Faint) {
        painter_.setBrush(Qt::NoBrush);
        stroke(QPen(QColor(0, 0, 0, 45), 3.5));
        stroke(QPen(QColor(255, 255, 255, 200), 1.5,
                    canvas_.adjusted(-4000, -4000, 4000, 4000).contains(points.first()) ? Qt::DotLine
                                                                                        : Qt::SolidLine));
        return;
    }
    const QColor accent =
        path.style == Overlay::Style::Guide ? theme().danger : toQColor(theme().ink.selection);
    const bool isHighlight = path.style == Overlay::Style::Highlight;
    const double width = isHighlight ? 2 : 1.25;
    painter_.setBrush(path.style == Overlay::Style::Band ? QBrush(faded(accent, 36)) : Qt::NoBrush);
    stroke(QPen(QColor(0, 0, 0, path.style == Overlay::Style::Frame ? 50 : 110), width + 1.5, Qt::SolidLine,
                Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(Qt::NoBrush);
    const bool isDashed = path.style == Overlay::Style::Draft &&
                          canvas_.adjusted(-4000, -4000, 4000, 4000).contains(points.first());
    stroke(QPen(isHighlight || isDashed ? accent.lighter(175) : accent, width,
                isDashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

/// `gap` is the pointer's distance, in pixels.
void OverlayPainter::paintMark(const Overlay::Mark& mark, double gap) {
    const QColor accent = toQColor(theme().ink.selection);
    const double forward = mark.isLit || mark.presence == Overlay::Presence::Always ? 1 : nearness(gap);
    const double size = mark.isLit ? 5 : std::lerp(2.5, 3.75, forward);
    painter_.save();
    painter_.setOpacity(mark.presence == Overlay::Presence::Vanishes ? forward : 1);
    painter_.translate(place(mark.at));
    painter_.setPen(QPen(mark.isLit ? QColor(Qt::white) : accent.darker(125), 1.25));
    painter_.setBrush(mark.isLit ? accent : Qt::white);
    switch (mark.glyph) {
    case Overlay::Glyph::Square:
        painter_.rotate(mark.angle);
        painter_.drawRoundedRect(QRectF(-size, -size, 2 * size, 2 * size), 1, 1);
        break;
    case Overlay::Glyph::Diamond:
        painter_.rotate(45);
        painter_.drawRect(QRectF(-size, -size, 2 * size, 2 * size));
        break;
    case Overlay::Glyph::Knob:
    case Overlay::Glyph::Vertex:
        painter_.drawEllipse(QPointF(), size + 0.5, size + 0.5);
        break;
    case Overlay::Glyph::Pivot:
    case Overlay::Glyph::Snap:
        painter_.setBrush(Qt::NoBrush);
        for (const QPen& pen :
             {QPen(QColor(0, 0, 0, 110), 3.5), QPen(mark.isLit ? accent : Qt::white, 1.5)}) {
            painter_.setPen(pen);
            painter_.drawEllipse(QPointF(), 7, 7);
        }
        break;
    }
    painter_.restore();
}

void OverlayPainter::paintTag(QPointF corner, const QString& text, const QColor& background) {
    QRectF box(corner, QSizeF(painter_.fontMetrics().horizontalAdvance(text) + 16, 22));
    box.moveLeft(std::max(4.0, std::min(box.left(), canvas_.right() - box.width() - 4)));
    box.moveTop(std::max(4.0, std::min(box.top(), canvas_.bottom() - box.height() - 4)));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(background);
    painter_.drawRoundedRect(box, 4, 4);
    painter_.setPen(Qt::white);
    painter_.drawText(box, Qt::AlignCenter, text);
}

QCursor cursorFor(const Overlay& overlay, double pixelRatio) {
    constexpr std::array resizing{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor,
                                  Qt::SizeBDiagCursor};
    switch (overlay.cursor) {
    case Cursor::Arrow:
        break;
    case Cursor::Cross:
        return Qt::CrossCursor;
    case Cursor::Move:
        return Qt::SizeAllCursor;
    case Cursor::Resize:
        return resizing[static_cast<std::size_t>(std::lround(overlay.cursorAngle / 45) & 3)];
    case Cursor::Rotate:
        return turnCursor(pixelRatio);
    case Cursor::Point:
        return Qt::PointingHandCursor;
    case Cursor::Grab:
        return Qt::OpenHandCursor;
    case Cursor::Grabbing:
        return Qt::ClosedHandCursor;
    }
    return Qt::ArrowCursor;
}

} // namespace orb
