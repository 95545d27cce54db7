#include "engine/render/pen.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace orb {
namespace {

constexpr int cellSide = 128;

/// How much of a line's cell its bright core takes.
constexpr double coreFraction = 0.4;

/// The gear's path, in a cell that runs from -1 to 1.
QPainterPath gearPath() {
    constexpr int teeth = 8;
    QPolygonF rim;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        for (const auto& [offset, radius] : {std::pair(-15.0, 0.6), {-8.5, 0.82}, {8.5, 0.82}, {15.0, 0.6}}) {
            const Vec2 point = direction(360.0 * tooth / teeth + offset) * radius;
            rim << QPointF(point.x, point.y);
        }
    }
    QPainterPath path;
    path.addPolygon(rim);
    path.closeSubpath();
    path.addEllipse({0, 0}, 0.27, 0.27);
    return path;
}

QPainterPath pathOf(Stamp stamp) {
    QPainterPath path;
    if (stamp == Stamp::Gear) {
        return gearPath();
    }
    if (stamp == Stamp::Cross) {
        path.moveTo(-0.55, -0.55);
        path.lineTo(0.55, 0.55);
        path.moveTo(0.55, -0.55);
        path.lineTo(-0.55, 0.55);
        return QPainterPathStroker(QPen(Qt::white, 0.34)).createStroke(path);
    }
    path.addEllipse({0, 0}, 0.8, 0.8);
    if (stamp == Stamp::Ring) {
        path.addEllipse({0, 0}, 0.5, 0.5);
    }
    return path;
}

QLinearGradient lineProfile() {
    QLinearGradient profile(0, -1, 0, 1);
    for (const auto& [distance, shade] : {std::pair(1.0, QColor(0, 0, 0, 0)),
                                          {coreFraction + 0.25, QColor(0, 0, 0, 70)},
                                          {coreFraction - 0.12, QColor(Qt::white)}}) {
        profile.setColorAt(0.5 - distance / 2, shade);
        profile.setColorAt(0.5 + distance / 2, shade);
    }
    return profile;
}

} // namespace

QImage stampSheet() {
    QImage sheet(8 * cellSide, cellSide, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(cellSide / 2.0, cellSide / 2.0);
    painter.translate(1, 1);
    painter.fillRect(QRectF(-1, -1, 2, 2), lineProfile());
    for (const Stamp stamp : {Stamp::Gear, Stamp::Dot, Stamp::Ring, Stamp::Cross}) {
        painter.translate(2, 0);
        const QColor rim(16, 18, 24, stamp == Stamp::Gear ? 215 : 130);
        painter.strokePath(pathOf(stamp), QPen(rim, 0.24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(pathOf(stamp), Qt::white);
    }
    return sheet;
}

void Pen::line(Vec2 from, Vec2 to) {
    const auto shown = cutToBox(from, to, list_.clip().grown(16));
    if (!shown || from == to) {
        return;
    }
    const auto [start, end] = *shown;
    const Vec2 along = normalized(to - from);
    const Vec2 across = perpendicular(along) * (width * pixelRatio_ / coreFraction);
    const Vec2 cap = along * (width * pixelRatio_ / 6);
    // The profile is the same all along, so the cell is taken as very long, whatever the line is.
    const Transform cellToPicture{along * 1e6, across, start - across / 2 - along * 5e5};
    list_.setPaint({color, &sheet_, {0, 0, cellSide, cellSide}, cellToPicture.inverse()});
    list_.fillConvex(std::array{start - cap - across / 2, end + cap - across / 2, end + cap + across / 2,
                                start - cap + across / 2});
}

void Pen::dashedLine(Vec2 from, Vec2 to) {
    const auto shown = cutToBox(from, to, list_.clip());
    if (!shown) {
        return;
    }
    const int dashes = static_cast<int>(distance(shown->first, shown->second) / (10 * pixelRatio_)) + 1;
    for (int i = 0; i < dashes; ++i) {
        line(lerp(shown->first, shown->second, (i + 0.2) / dashes),
             lerp(shown->first, shown->second, (i + 0.8) / dashes));
    }
}

void Pen::path(PointSpan points, bool closed) {
    if (points.empty()) {
        return;
    }
    Vec2 at = points.front();
    for (const Vec2& point : points) {
        if (dot(point - at, point - at) > 2 || &point == &points.back()) {
            line(std::exchange(at, point), point);
        }
    }
    if (closed) {
        line(at, points.front());
    }
}

void Pen::stamp(Stamp stamp, Vec2 centre, double radius, double degrees) {
    const double side = 2 * radius * pixelRatio_;
    const Transform cellToPicture =
        Transform::pose(centre, degrees, {side, side}) * Transform::translation({-0.5, -0.5});
    list_.setPaint({color,
                    &sheet_,
                    {static_cast<double>(stamp) * cellSide, 0, cellSide, cellSide},
                    cellToPicture.inverse()});
    std::array corners = Rect{0, 0, 1, 1}.corners();
    std::ranges::transform(corners, corners.begin(), cellToPicture);
    list_.fillConvex(corners);
}

void Pen::blot(const Rect& box) {
    list_.setPaint({color});
    list_.fillConvex(
        Rect::centred(box.centre(), {std::max(box.width(), 1.0), std::max(box.height(), 1.0)}).corners());
}

} // namespace orb
