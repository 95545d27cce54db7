#pragma once

#include "engine/geometry/polygon.h"

/// Simplifies and rounds lines and contours. An open line keeps its end points.
namespace orb {

/// Drops points. No dropped point lies further than `tolerance` from the result.
Points simplified(PointSpan points, bool closed, double tolerance);

/// Smooths the line by two rounds of corner cutting.
Points smoothed(PointSpan points, bool closed);

/// A corner gets a smaller radius where its edges are too short. Slight bends stay as they are.
Points withRoundCorners(PointSpan points, bool closed, double radius);

double lengthOfLine(PointSpan points);

struct Station {
    Vec2 point;
    double heading; ///< In degrees.
};

/// Returns `count` evenly spaced stations, from the first point to the last, or all round if `closed`.
std::vector<Station> stationsAlong(PointSpan points, bool closed, int count);

} // namespace orb
