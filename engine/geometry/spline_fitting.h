#pragma once

#include "engine/geometry/box_index.h"
#include "engine/geometry/spline.h"

/// Finds curves in lines of points.
namespace orb {

/// Returns a Spline of few knots that stays near `trail`. Only a sharp turn becomes a corner.
Spline splineAlong(PointSpan trail, bool isClosed, double tolerance);

/// Remembers curves, so that they can be found again in outlines that were cut or joined from their points.
class CurveMemory {
public:
    void remember(const Spline& spline);

    bool isEmpty() const { return spans_.empty(); }

    /// Returns a Spline of the same shape as `points`. What lies along a remembered curve is that curve
    /// again, and all else is corners.
    Spline recall(PointSpan points, bool isClosed) const;

private:
    struct Span {
        Bezier curve;
        Points points;
    };

    /// One or more edges: a part of a remembered span, or a straight line if `span` is null.
    struct Stretch {
        Vec2 start;
        const Span* span = nullptr;
        double from = 0;
        double to = 0;

        bool goesOnAs(const Stretch& next) const;
        /// The handles at the start and at the end, each as an offset from there.
        std::pair<Vec2, Vec2> handles() const;
    };

    Stretch stretchOf(Vec2 start, Vec2 end) const;

    std::vector<Span> spans_;
    BoxIndex boxes_;
};

} // namespace orb
