#include "engine/geometry/spline_fitting.h"

#include "engine/geometry/curves.h"

#include <algorithm>

namespace orb {
namespace {

constexpr double onCurve = 0.02; ///< How far cutting and rounding may move a point, in px.

/// Returns the knots that are `chosen` among `trail`.
Spline splineThrough(PointSpan trail, const std::vector<std::size_t>& chosen, bool isClosed) {
    Spline spline{.isClosed = isClosed};
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const Vec2 at = trail[chosen[i]];
        const Vec2 arriving = normalized(at - trail[chosen[(i + chosen.size() - 1) % chosen.size()]]);
        const Vec2 leaving = normalized(trail[chosen[(i + 1) % chosen.size()]] - at);
        const bool isEnd = !isClosed && (i == 0 || i + 1 == chosen.size());
        spline.knots.push_back({at, !isEnd && dot(arriving, leaving) > -0.5});
    }
    return spline;
}

/// For each span through the `chosen` points, returns the point of `trail` that is furthest off, if that is
/// beyond `tolerance`.
std::vector<std::size_t> straysOf(PointSpan trail, const std::vector<std::size_t>& chosen, bool isClosed,
                                  double tolerance) {
    const Spline spline = splineThrough(trail, chosen, isClosed);
    std::vector<std::size_t> strays;
    for (std::size_t span = 0; span < spline.spanCount(); ++span) {
        const Points points = spline.span(span).flattened(16);
        const std::size_t end = span + 1 < chosen.size() ? chosen[span + 1] : trail.size() + chosen[0];
        std::pair<double, std::size_t> worst{tolerance, end};
        for (std::size_t i = chosen[span] + 1; i < end; ++i) {
            worst = std::max(worst, {nearestOnContour(points, false, trail[i % trail.size()]).distance, i});
        }
        if (worst.second != end) {
            strays.push_back(worst.second % trail.size());
        }
    }
    return strays;
}

/// Drops the tangents that a knot would have by itself, so that it follows its neighbours again.
void dropUsualTangents(Spline& spline) {
    for (std::size_t i = 0; i < spline.knots.size(); ++i) {
        const Tangents found = *std::exchange(spline.knots[i].tangents, std::nullopt);
        const Tangents usual = spline.tangentsAt(i);
        if (distance(found.before, usual.before) + distance(found.after, usual.after) > 0.2) {
            spline.knots[i].tangents = found;
        }
    }
}

} // namespace

Spline splineAlong(PointSpan trail, bool isClosed, double tolerance) {
    std::vector<std::size_t> chosen;
    for (const Vec2 point : simplified(trail, isClosed, 5 * tolerance)) {
        chosen.push_back(static_cast<std::size_t>(std::ranges::find(trail, point) - trail.begin()));
    }
    if (!isClosed && !chosen.empty()) {
        chosen.back() = trail.size() - 1;
    }
    for (int round = 0; round < 5; ++round) {
        std::ranges::sort(chosen);
        chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
        std::ranges::copy(straysOf(trail, chosen, isClosed, tolerance), std::back_inserter(chosen));
    }
    std::ranges::sort(chosen);
    // Each try looks at the whole trail, so a long scribble keeps its spare knots.
    constexpr std::size_t mostPruned = 40;
    for (std::size_t i = 1; i + 1 < chosen.size() && chosen.size() > 3 && chosen.size() <= mostPruned;) {
        std::vector<std::size_t> fewer = chosen;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
        if (straysOf(trail, fewer, isClosed, 1.6 * tolerance).empty()) {
            chosen = std::move(fewer);
        } else {
            ++i;
        }
    }
    return splineThrough(trail, chosen, isClosed);
}

void CurveMemory::remember(const Spline& spline) {
    for (std::size_t i = 0; i < spline.spanCount(); ++i) {
        if (const Bezier curve = spline.span(i); !curve.isStraight()) {
            spans_.push_back({curve, spline.pointsOfSpan(i)});
            boxes_.set(static_cast<BoxIndex::Key>(spans_.size() - 1),
                       boundsOf(spans_.back().points).grown(onCurve));
        }
    }
}

bool CurveMemory::Stretch::goesOnAs(const Stretch& next) const {
    return span != nullptr && span == next.span && std::abs(to - next.from) < 1e-6 &&
           (to > from) == (next.to > next.from);
}

std::pair<Vec2, Vec2> CurveMemory::Stretch::handles() const {
    if (span == nullptr) {
        return {};
    }
    const auto controls = span->curve.part(from, to).controls;
    return {controls[1] - controls[0], controls[2] - controls[3]};
}

CurveMemory::Stretch CurveMemory::stretchOf(Vec2 start, Vec2 end) const {
    const Vec2 middle = lerp(start, end, 0.5);
    std::vector<BoxIndex::Key> near = boxes_.query(Rect::around(middle, 0));
    std::ranges::sort(near);
    for (const BoxIndex::Key key : near) {
        const Span& span = spans_[static_cast<std::size_t>(key)];
        const EdgePoint from = nearestOnContour(span.points, false, start);
        const EdgePoint to = nearestOnContour(span.points, false, end);
        if (std::max(from.distance, to.distance) < onCurve &&
            nearestOnContour(span.points, false, middle).distance < 5 * onCurve) {
            const auto fractionOf = [&](const EdgePoint& place) {
                return distance(place.point, span.points.front()) < onCurve ? 0
                       : distance(place.point, span.points.back()) < onCurve
                           ? 1
                           : fractionAlong(span.points, place);
            };
            return {start, &span, fractionOf(from), fractionOf(to)};
        }
    }
    return {start};
}

Spline CurveMemory::recall(PointSpan points, bool isClosed) const {
    std::vector<Stretch> stretches;
    for (std::size_t i = 0; i + (isClosed ? 0 : 1) < points.size(); ++i) {
        const Stretch edge = stretchOf(points[i], points[(i + 1) % points.size()]);
        if (!stretches.empty() && stretches.back().goesOnAs(edge)) {
            stretches.back().to = edge.to;
        } else {
            stretches.push_back(edge);
        }
    }
    if (isClosed && stretches.size() > 1 && stretches.back().goesOnAs(stretches.front())) {
        stretches.back().to = stretches.front().to;
        stretches.erase(stretches.begin());
    }
    if (!isClosed && !points.empty()) {
        stretches.push_back({points.back()});
    }
    Spline spline{.isClosed = isClosed};
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        const Tangents found{stretches[(i + stretches.size() - 1) % stretches.size()].handles().second,
                             stretches[i].handles().first};
        spline.knots.push_back(
            {stretches[i].start, dot(normalized(found.before), normalized(found.after)) < -0.9999, found});
    }
    dropUsualTangents(spline);
    return spline;
}

} // namespace orb
