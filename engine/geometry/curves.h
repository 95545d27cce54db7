#pragma once

#include "engine/geometry/polygon.h"

/// Lines and contours with fewer points, or with rounder corners. An open one keeps its ends.
namespace orb {

/// No point that is dropped lies further than `tolerance` from the result.
Points simplified(PointSpan points, bool closed, double tolerance);

/// Cuts every corner, twice over.
Points smoothed(PointSpan points, bool closed);

/// A corner gets a smaller radius where its edges are too short. Slight bends stay as they are.
Points withRoundCorners(PointSpan points, bool closed, double radius);

struct Station {
    Vec2 point;
    double heading; ///< In degrees.
};

/// Evenly spaced from the first point: to the last, or all the way round.
std::vector<Station> stationsAlong(PointSpan points, bool closed, int count);

} // namespace orb
