#include "engine/geometry/boolean.h"
#include "engine/geometry/spline_fitting.h"
#include "engine/model/values/curve_text.h"
#include "engine/xml/world_reader.h"
#include "engine/xml/world_writer.h"
#include "tests/support/worlds.h"

namespace orb::test {
namespace {

Spline smoothThrough(const Points& points, bool isClosed) {
    Spline spline = Spline::withCorners(points, isClosed);
    std::ranges::for_each(spline.knots, [](Knot& knot) { knot.isSmooth = true; });
    return spline;
}

/// How far the furthest point of `a` is from `b`.
double gapBetween(const Spline& a, const Spline& b) {
    const Points other = b.flattened();
    double furthest = 0;
    for (const Vec2 point : a.flattened()) {
        furthest = std::max(furthest, nearestOnContour(other, b.isClosed, point).distance);
    }
    return furthest;
}

Spline someIsland(Chance& chance) {
    Points points;
    for (int i = 0; i < 9; ++i) {
        points.push_back(direction(40.0 * i) * chance.between(200, 330));
    }
    return smoothThrough(points, true).mapped({});
}

} // namespace

TEST_CASE("Smooth points on a circle give that circle") {
    for (const int count : {4, 5, 12}) {
        const Points points = smoothThrough(regularPolygon({}, {100, 0}, count), true).flattened();
        for (std::size_t i = 0; i < points.size(); ++i) {
            CHECK(length(points[i]) == Approx(100).margin(0.03));
            CHECK(length(lerp(points[i], points[(i + 1) % points.size()], 0.5)) == Approx(100).margin(0.06));
        }
    }
}

TEST_CASE("A point that is added between tangents leaves the curve as it is") {
    const Spline before{parseCurve("0 0 corner 0 0 80 -200, 300 0 smooth -50 90 50 -90, 500 20").value()};
    Spline after = before;
    CHECK(after.insertNear({100, -60}) == 1);
    CHECK(gapBetween(after, before) < 0.1);
}

TEST_CASE("A curve is found again in what a cut leaves of it") {
    Chance chance(3);
    for (int i = 0; i < 30; ++i) {
        const Spline whole = someIsland(chance);
        CurveMemory memory;
        memory.remember(whole);
        CHECK(std::ranges::none_of(memory.recall(whole.flattened(), true).knots,
                                   [](const Knot& knot) { return knot.tangents || !knot.isSmooth; }));
        const std::array bite = Rect{chance.between(50, 150), -30, 900, 30}.corners();
        const Polygons left =
            combined({whole.flattened()}, {Points(bite.begin(), bite.end())}, Boolean::Difference);
        const Spline found = memory.recall(left.front(), true);
        CHECK(found.knots.size() <= whole.knots.size() + 5);
        CHECK(gapBetween(found, Spline::withCorners(left.front(), true)) < 0.2);
    }
}

TEST_CASE("A shaky trail becomes a few smooth points") {
    Chance chance(1);
    Points trail;
    for (int x = 0; x <= 1200; x += 4) {
        trail.push_back({1.0 * x, 100 * direction(x * 0.6).y + chance.between(-2, 2)});
    }
    const Spline spline = splineAlong(trail, false, 5);
    CHECK(spline.knots.size() <= 16);
    CHECK(std::ranges::count_if(spline.knots, &Knot::isPlain) == 2);
    CHECK(gapBetween(Spline::withCorners(trail, false), spline) <= 9);
}

TEST_CASE("A Curve is saved in place of its Points") {
    const World world = level("", "<Shape Name='it' Type='Polygon' Curve=' 0 0,100   -50 SMOOTH,\n200 0 "
                                  "corner -9 -9 0 0, 100 +1e2,'/>");
    CHECK(named(world, "it").as<Shape>().points.size() > 20);
    CHECK_THAT(writeWorld(world),
               Catch::Contains(R"(Curve="0 0, 100 -50 smooth, 200 0 corner -9 -9 0 0, 100 100")") &&
                   !Catch::Contains("Points"));
    CHECK(named(worldFrom(writeWorld(world)), "it").data == named(world, "it").data);
}

TEST_CASE("A faulty Curve is refused, and the point is named") {
    CHECK_THAT(parseCurve("0 0, 1 1 round").error(), Catch::Contains("point 2") && Catch::Contains("round"));
    CHECK_THAT(parseCurve("0 0 5 5").error(), Catch::Contains("comma"));
    CHECK_THAT(parseCurve("0 0 smooth 1 2").error(), Catch::Contains("four numbers"));
    CHECK_THAT(parseCurve("0 inf").error(), Catch::Contains("outside the world"));
}

} // namespace orb::test
