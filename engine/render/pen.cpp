#include "engine/render/pen.h"

namespace orb {

void Pen::line(Vec2 from, Vec2 to) {
    const auto shown = cutToBox(from, to, list_.clip().grown(16));
    if (!shown || from == to) {
        return;
    }
    const auto [start, end] = *shown;
    const Vec2 along = normalized(to - from);
    const Vec2 across = perpendicular(along) * (width * pixelRatio_ / lineCoreFraction);
    const Vec2 cap = along * (width * pixelRatio_ / 6);
    // The profile is the same all along, so the cell is taken as very long, whatever the line is.
    const Transform cellToPicture{along * 1e6, across, start - across / 2 - along * 5e5};
    list_.setPaint({color, &sheet_, {0, 0, stampSide, stampSide}, cellToPicture.inverse()});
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
                    {static_cast<double>(stamp) * stampSide, 0, stampSide, stampSide},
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
