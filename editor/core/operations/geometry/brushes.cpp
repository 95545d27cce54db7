#include "editor/core/operations/geometry/brushes.h"

#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/curves.h"
#include "engine/model/placement/placement.h"

namespace orb {
namespace {

/// A brush in the coordinates of one Shape.
class LocalBrush {
public:
    LocalBrush(Points path, double radius)
        : path_(std::move(path)), radius_(radius), reach_(boundsOf(path_).grown(radius)) {}

    /// Falls smoothly from 1 on the path to 0 at the rim.
    double strengthAt(Vec2 point) const {
        const double away = std::min(distanceTo(point) / radius_, 1.0);
        return 1 - away * away * (3 - 2 * away);
    }

    bool touches(const Spline& spline) const {
        const Points points = spline.flattened();
        return !points.empty() && reach_.intersects(boundsOf(points)) &&
               std::ranges::any_of(path_, [&](Vec2 point) {
                   return nearestOnContour(points, spline.isClosed, point).distance < radius_;
               });
    }

    /// Adds smooth knots along the spans that the brush reaches, and a little past its rim to hold the rest
    /// still.
    void addKnots(Spline& spline) const {
        constexpr double mostInSpan = 2000;
        Knots knots;
        for (std::size_t i = 0; i < spline.knots.size(); ++i) {
            knots.push_back(spline.knots[i]);
            const Points points = i < spline.spanCount() ? spline.pointsOfSpan(i) : Points();
            if (points.empty() || !boundsOf(points).intersects(reach_)) {
                continue;
            }
            const double steps =
                std::min(std::floor(distance(points.front(), points.back()) / spacing()), mostInSpan);
            const std::size_t before = knots.size();
            if (steps >= 2) {
                const std::vector<Station> stations =
                    stationsAlong(points, false, static_cast<int>(steps) + 1);
                for (const Station& station : std::span(stations).subspan(1, stations.size() - 2)) {
                    if (distanceTo(station.point) < radius_ + 2 * spacing()) {
                        knots.push_back({tidy(station.point), true});
                    }
                }
            }
            // Tangents that were set for the whole span would overshoot a part of it.
            if (knots.size() > before) {
                shorten(knots[before - 1], &Tangents::after, knots[before].at);
                shorten(i + 1 < spline.knots.size() ? spline.knots[i + 1] : knots.front(), &Tangents::before,
                        knots.back().at);
            }
        }
        spline.knots = std::move(knots);
    }

    void push(Spline& spline, Vec2 offset) const {
        for (Knot& knot : spline.knots) {
            knot.at = tidyIfMoved(knot.at, knot.at + offset * strengthAt(knot.at));
        }
    }

    /// Thins out crowded knots, makes the others smooth, and draws each toward its neighbours.
    void smooth(Spline& spline) const {
        constexpr double core = 0.2;
        Knots kept;
        for (const Knot& knot : spline.knots) {
            const bool isEnd = !spline.isClosed && (kept.empty() || &knot == &spline.knots.back());
            if (isEnd || strengthAt(knot.at) < core) {
                kept.push_back(knot);
            } else if (kept.empty() || distance(kept.back().at, knot.at) > spacing() / 2) {
                kept.push_back({knot.at, true});
            }
        }
        if (kept.size() < 3) {
            return;
        }
        spline.knots = kept;
        const std::size_t count = kept.size();
        for (std::size_t i = spline.isClosed ? 0 : 1; i < spline.spanCount(); ++i) {
            const Vec2 before = kept[(i + count - 1) % count].at;
            const Vec2 between = nearestOnSegment(before, kept[(i + 1) % count].at, kept[i].at);
            spline.knots[i].at =
                tidyIfMoved(kept[i].at, lerp(kept[i].at, between, strengthAt(kept[i].at) / 2));
        }
    }

private:
    double spacing() const { return radius_ / 2; }

    double distanceTo(Vec2 point) const {
        return !reach_.grown(radius_).contains(point) ? infinity
               : path_.size() == 1                    ? distance(path_[0], point)
                                                      : nearestOnContour(path_, false, point).distance;
    }

    static void shorten(Knot& knot, Vec2 Tangents::* side, Vec2 neighbour) {
        if (knot.tangents) {
            Vec2& tangent = (*knot.tangents).*side;
            tangent = tidy(normalized(tangent) * std::min(length(tangent), distance(knot.at, neighbour) / 3));
        }
    }

    Points path_;
    double radius_;
    Rect reach_;
};

} // namespace

void brushOutlines(Transaction& edit, const Ids& shapes, const BrushStroke& stroke) {
    const bool pushes = stroke.mode == BrushMode::Push;
    const Points path =
        pushes ? Points{stroke.trail.front()} : welded(stroke.trail, false, stroke.radius / 4);
    for (const Id id : shapes) {
        const Transform toShape = frameOf(edit.world(), id).inverse();
        const LocalBrush brush(toShape.map(path), stroke.radius);
        Spline spline = splineOf(edit.world().at(id).as<Shape>());
        if (!brush.touches(spline)) {
            continue;
        }
        brush.addKnots(spline);
        pushes ? brush.push(spline, toShape.vector(stroke.trail.back() - stroke.trail.front()))
               : brush.smooth(spline);
        edit.modify(id, [&](Element& shape) { setSpline(shape.as<Shape>(), std::move(spline)); });
    }
}

} // namespace orb
