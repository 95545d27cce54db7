#pragma once

#include "engine/geometry/polygon.h"
#include "engine/geometry/transform.h"

#include <array>
#include <optional>

/// Curves through points that are each a corner or smooth. The results have the same bits on every platform.
namespace orb {

/// The two Bézier handles of a knot, as offsets from it.
struct Tangents {
    Vec2 before;
    Vec2 after;

    bool operator==(const Tangents&) const = default;
};

/// A point that a curve goes through.
struct Knot {
    Vec2 at;
    bool isSmooth = false; ///< The curve keeps its direction here.
    /// Unset, a corner has none, and a smooth knot takes them from where its neighbours are.
    std::optional<Tangents> tangents;

    bool operator==(const Knot&) const = default;

    bool isPlain() const { return !isSmooth && !tangents; }
};

using Knots = std::vector<Knot>;

/// A cubic Bézier curve.
struct Bezier {
    std::array<Vec2, 4> controls;

    bool isStraight() const { return controls[0] == controls[1] && controls[2] == controls[3]; }

    Vec2 at(double fraction) const;

    /// The stretch between two fractions. It runs backward if `to` is less than `from`.
    Bezier part(double from, double to) const;

    /// Returns points at even fractions, both ends included, whose edges stay within a twentieth of a pixel
    /// of the curve if `mostEdges` allows.
    Points flattened(std::size_t mostEdges) const;
};

/// A line or an outline through knots. A span is the stretch from one knot to the next.
struct Spline {
    Knots knots;
    bool isClosed = false;

    static Spline withCorners(PointSpan points, bool isClosed);

    std::size_t spanCount() const { return knots.empty() ? 0 : knots.size() - (isClosed ? 0 : 1); }

    bool isCurved() const { return !std::ranges::all_of(knots, &Knot::isPlain); }

    /// The knot's own tangents, or those that it takes. Smooth knots at the corners of a regular polygon give
    /// a circle.
    Tangents tangentsAt(std::size_t knot) const;

    Bezier span(std::size_t index) const;

    /// The points of one span in `flattened`, with both of its ends.
    Points pointsOfSpan(std::size_t index) const;

    /// Every knot, and enough points between them to look smooth: at most 100,000, unless there are more
    /// knots. A closed Spline lists its first point once.
    Points flattened() const;

    /// Adds a knot at the nearest place to `point`, and returns its index. Requires a span. A straight span
    /// gets a corner, and tangents that were set by hand keep the shape exactly.
    std::size_t insertNear(Vec2 point);

    /// Runs the other way. A closed Spline keeps its first knot first.
    void reverse();

    Spline mapped(const Transform& map) const;
};

/// The fraction of a Bezier that `place` on its flattened points stands for.
double fractionAlong(PointSpan flattened, const EdgePoint& place);

} // namespace orb
