#pragma once

#include "engine/geometry/transform.h"

namespace orb {

/// The part of a world that the canvas shows. Canvas sizes and points are in canvas pixels.
struct View {
    Vec2 centre;
    double zoom = 1;
    /// From the middle of the canvas to the point from which parallax is previewed, in canvas pixels. A panel
    /// that opens moves the middle, and the backdrops must not follow.
    Vec2 eyeOffset;

    bool operator==(const View&) const = default;

    /// Returns a View that shows `area` with a margin, at a zoom of at most `mostZoom`.
    static View fitting(const Rect& area, Vec2 canvasSize, double mostZoom);

    Transform toCanvas(Vec2 canvasSize) const;

    /// Keeps the world point under `anchor` where it is.
    void zoomBy(double factor, Vec2 anchor, Vec2 canvasSize);
    void panBy(Vec2 canvasOffset);
};

} // namespace orb
