#include "editor/core/world/view.h"

#include "engine/model/placement/camera.h"
#include "engine/model/values/limits.h"

namespace orb {

namespace {

double allowedZoom(double zoom) {
    return std::clamp(zoom, 2e-5, 64.0);
}

} // namespace

View View::fitting(const Rect& area, Vec2 canvasSize, double mostZoom) {
    constexpr double margin = 32;
    const Vec2 room{std::max(canvasSize.x - 2 * margin, margin), std::max(canvasSize.y - 2 * margin, margin)};
    return {limits::clamped(area.centre()), allowedZoom(std::min(scaleToFit(area, room), mostZoom))};
}

Transform View::toCanvas(Vec2 canvasSize) const {
    return lookAt(centre, zoom, canvasSize);
}

void View::zoomBy(double factor, Vec2 anchor, Vec2 canvasSize) {
    const Vec2 held = toCanvas(canvasSize).inverse()(anchor);
    zoom = allowedZoom(zoom * factor);
    centre = limits::clamped(held - (anchor - canvasSize / 2) / zoom);
}

void View::panBy(Vec2 canvasOffset) {
    centre = limits::clamped(centre - canvasOffset / zoom);
}

} // namespace orb
