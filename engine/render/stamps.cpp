#include "engine/render/stamps.h"

#include "engine/geometry/polygon.h"

namespace orb {

namespace {

std::uint8_t toByte(double share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}

/// A contour that repeats `corners`, each an angle and a radius, evenly round the origin.
Points repeatedRound(int count, std::initializer_list<std::pair<double, double>> corners) {
    Points contour;
    for (int i = 0; i < count; ++i) {
        for (const auto& [degrees, radius] : corners) {
            contour.push_back(direction(360.0 * i / count + degrees) * radius);
        }
    }
    return contour;
}

double distanceOutside(const Points& contour, Vec2 point) {
    return nearestOnContour(contour, true, point).distance * (contains(contour, point) ? -1 : 1);
}

/// How far a point is outside a mark, or below 0 inside it. The cell runs from -1 to 1.
double distanceOutside(Stamp stamp, Vec2 point) {
    static const Points gear = repeatedRound(8, {{-15, 0.6}, {-8.5, 0.82}, {8.5, 0.82}, {15, 0.6}});
    static const Points cross = repeatedRound(4, {{0, 0.24}, {34.8, 0.963}, {55.2, 0.963}});
    const double radius = length(point);
    switch (stamp) {
    case Stamp::Gear:
        return std::max(distanceOutside(gear, point), 0.27 - radius);
    case Stamp::Cross:
        return distanceOutside(cross, point);
    case Stamp::Ring:
        return std::max(radius - 0.8, 0.5 - radius);
    case Stamp::Dot:
    case Stamp::Line:
        break;
    }
    return radius - 0.8;
}

Pixel markPixel(Stamp stamp, Vec2 point) {
    constexpr double rimWidth = 0.12;
    const auto coverage = [](double outside) { return toByte(0.5 - outside * stampSide / 2); };
    const double outside = distanceOutside(stamp, point);
    Pixel pixel = faded(premultiplied({16, 18, 24, toByte(stamp == Stamp::Gear ? 0.84 : 0.51)}),
                        coverage(outside - rimWidth));
    paintOver(pixel, faded({255, 255, 255, 255}, coverage(outside)));
    return pixel;
}

/// A white core fades to a faint shadow, and that to nothing. `away` runs from 0 at the middle to 1.
Pixel linePixel(double away) {
    constexpr double coreEnd = lineCoreFraction - 0.12;
    constexpr double shadowStart = lineCoreFraction + 0.25;
    constexpr double shadow = 0.27;
    const double white = std::clamp((shadowStart - away) / (shadowStart - coreEnd), 0.0, 1.0);
    const double alpha =
        away < shadowStart ? std::lerp(shadow, 1.0, white) : shadow * (1 - away) / (1 - shadowStart);
    return {toByte(white), toByte(white), toByte(white), toByte(alpha)};
}

} // namespace

Image stampSheet() {
    Image sheet(8 * stampSide, stampSide);
    for (const Stamp stamp : {Stamp::Line, Stamp::Gear, Stamp::Dot, Stamp::Ring, Stamp::Cross}) {
        for (int y = 0; y < stampSide; ++y) {
            for (int x = 0; x < stampSide; ++x) {
                const Vec2 point = Vec2{x + 0.5, y + 0.5} * (2.0 / stampSide) - Vec2{1, 1};
                sheet.at(static_cast<int>(stamp) * stampSide + x, y) =
                    stamp == Stamp::Line ? linePixel(std::abs(point.y)) : markPixel(stamp, point);
            }
        }
    }
    return sheet;
}

} // namespace orb
