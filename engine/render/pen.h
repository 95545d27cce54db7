#pragma once

#include "engine/render/draw_list.h"
#include "engine/render/stamps.h"

namespace orb {

/// Draws smooth lines and marks whose size does not follow the zoom. Points are in the picture's
/// pixels, and sizes in the interface's.
class Pen {
public:
    Pen(DrawList& list, const Texture& sheet, double pixelRatio)
        : list_(list), sheet_(sheet), pixelRatio_(pixelRatio) {}

    Color color;
    double width = 1.5;

    double pixelRatio() const { return pixelRatio_; }

    void line(Vec2 from, Vec2 to);
    void dashedLine(Vec2 from, Vec2 to);

    /// Leaves out points that are too close together to see.
    void path(PointSpan points, bool closed);

    void stamp(Stamp stamp, Vec2 centre, double radius, double degrees = 0);

    /// Draws a plain box, for a Shape that is too small to show its contour.
    void blot(const Rect& box);

private:
    DrawList& list_;
    const Texture& sheet_;
    double pixelRatio_;
};

} // namespace orb
