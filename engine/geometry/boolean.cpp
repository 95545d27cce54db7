#include "engine/geometry/boolean.h"

#include "engine/geometry/crossing.h"
#include "engine/geometry/curves.h"

#include <polyclipping/clipper.hpp>

namespace orb {

namespace {

namespace clipper = ClipperLib;

constexpr double unitsInOne = 10'000;
constexpr double smallestArea = 0.01;

clipper::Path toPath(PointSpan points) {
    const auto whole = [](double number) {
        return std::llround(std::isnan(number) ? 0 : std::clamp(number, -1e12, 1e12) * unitsInOne);
    };
    clipper::Path path;
    path.reserve(points.size());
    for (const Vec2 point : points) {
        path.emplace_back(whole(point.x), whole(point.y));
    }
    return path;
}

Points toPoints(const clipper::Path& path) {
    Points points;
    points.reserve(path.size());
    for (const clipper::IntPoint& point : path) {
        points.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / unitsInOne);
    }
    return points;
}

/// Gives all the polygons the same winding, so that overlaps add up.
clipper::Paths toPaths(const Polygons& polygons) {
    clipper::Paths paths;
    for (Points polygon : polygons) {
        makeClockwise(polygon);
        paths.push_back(toPath(polygon));
    }
    return paths;
}

void addWithoutHoles(const clipper::Paths& subject, const clipper::Paths& other, clipper::ClipType type,
                     Polygons& result);

/// Clipper can leave a corner lying on an edge. Shrinking by a hair parts them.
void addContour(const clipper::Path& path, Polygons& result) {
    clipper::Paths parts{path};
    if (crossesItself(toPoints(path))) {
        clipper::ClipperOffset shrinking;
        shrinking.AddPath(path, clipper::jtMiter, clipper::etClosedPolygon);
        shrinking.Execute(parts, -0.01 * unitsInOne);
    }
    for (const clipper::Path& part : parts) {
        if (Points points = toPoints(part); signedArea(points) >= smallestArea && !crossesItself(points)) {
            result.push_back(std::move(points));
        }
    }
}

void addRegion(const clipper::PolyNode& outer, Polygons& result) {
    clipper::Paths region{outer.Contour};
    std::vector<double> middles;
    for (const clipper::PolyNode* hole : outer.Childs) {
        if (const Points points = toPoints(hole->Contour);
            std::abs(signedArea(points)) >= smallestArea && boundsOf(points).width() > 0.01) {
            region.push_back(hole->Contour);
            middles.push_back(boundsOf(points).centre().x);
        }
        for (const clipper::PolyNode* island : hole->Childs) {
            addRegion(*island, result);
        }
    }
    if (middles.empty()) {
        addContour(outer.Contour, result);
        return;
    }
    // Cut through the median hole, so that many holes take few cuts.
    const auto cut = middles.begin() + std::ssize(middles) / 2;
    std::ranges::nth_element(middles, cut);
    const Rect box = boundsOf(toPoints(outer.Contour)).grown(1);
    for (const Rect& half :
         {Rect{box.left, box.top, *cut, box.bottom}, Rect{*cut, box.top, box.right, box.bottom}}) {
        addWithoutHoles(region, {toPath(half.corners())}, clipper::ctIntersection, result);
    }
}

void addWithoutHoles(const clipper::Paths& subject, const clipper::Paths& other, clipper::ClipType type,
                     Polygons& result) {
    clipper::Clipper clipping(clipper::ioStrictlySimple);
    clipping.AddPaths(subject, clipper::ptSubject, true);
    clipping.AddPaths(other, clipper::ptClip, true);
    clipper::PolyTree tree;
    clipping.Execute(type, tree, clipper::pftNonZero, clipper::pftNonZero);
    for (const clipper::PolyNode* outer : tree.Childs) {
        addRegion(*outer, result);
    }
}

/// A box for each run of solid cells in a row. Each laps over the next row by a hair, since Clipper does not
/// always join what only touches.
clipper::Paths runsOf(int width, int height, const std::function<bool(int x, int y)>& isSolid) {
    clipper::Paths runs;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int first = x;
            while (x < width && isSolid(x, y)) {
                ++x;
            }
            if (x > first) {
                runs.push_back(toPath(Rect{first * 1.0, y * 1.0, x * 1.0, y + 1.001}.corners()));
            }
        }
    }
    return runs;
}

} // namespace

Polygons combined(const Polygons& subject, const Polygons& other, Boolean how) {
    constexpr std::array types{clipper::ctUnion, clipper::ctDifference, clipper::ctIntersection};
    Polygons result;
    addWithoutHoles(toPaths(subject), toPaths(other), types[static_cast<std::size_t>(how)], result);
    return result;
}

std::optional<Polygons> traced(int width, int height, const std::function<bool(int x, int y)>& isSolid,
                               double tolerance) {
    constexpr std::size_t mostRuns = 10'000;
    const clipper::Paths runs = runsOf(width, height, isSolid);
    if (runs.size() > mostRuns) {
        return std::nullopt;
    }
    clipper::Clipper joining;
    joining.AddPaths(runs, clipper::ptSubject, true);
    clipper::Paths contours;
    joining.Execute(clipper::ctUnion, contours, clipper::pftNonZero, clipper::pftNonZero);
    clipper::Paths loose;
    for (const clipper::Path& contour : contours) {
        Points exact = toPoints(contour);
        for (Vec2& point : exact) {
            point.y = std::round(point.y);
        }
        const Points fewer = simplified(exact, true, tolerance);
        // What is thinner than the tolerance keeps its exact contour, unless it is only a speck.
        if (signedArea(fewer) / signedArea(exact) > 0.6) {
            loose.push_back(toPath(fewer));
        } else if (length(boundsOf(exact).size()) > 2 * tolerance) {
            loose.push_back(toPath(exact));
        }
    }
    Polygons result;
    addWithoutHoles(loose, {}, clipper::ctUnion, result);
    return result;
}

} // namespace orb
