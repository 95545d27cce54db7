#include "engine/geometry/box_index.h"
#include "engine/geometry/convex_limit.h"
#include "engine/geometry/crossing.h"
#include "engine/geometry/curves.h"
#include "engine/geometry/decompose.h"
#include "tests/support/worlds.h"

namespace orb::test {

namespace {

bool crossesByEveryPair(const Points& polygon) {
    const std::size_t count = polygon.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % count];
        const Vec2 c = polygon[(i + 2) % count];
        if (turn(a, b, c) == 0 && dot(b - a, c - b) < 0) {
            return true;
        }
        for (std::size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
            if (segmentsMeet(a, b, polygon[j], polygon[(j + 1) % count])) {
                return true;
            }
        }
    }
    return false;
}

Points randomGridPolygon(Chance& chance) {
    Points points(4 + chance.below(5));
    for (Vec2& point : points) {
        point = {static_cast<double>(chance.below(6)), static_cast<double>(chance.below(6))};
    }
    return welded(points, true);
}

} // namespace

TEST_CASE("The sweep finds a crossing exactly when comparing every pair of edges does") {
    Chance chance(1);
    for (int round = 0; round < 20'000; ++round) {
        if (const Points polygon = randomGridPolygon(chance); polygon.size() >= 4) {
            CAPTURE(polygon);
            REQUIRE(crossesItself(polygon) == crossesByEveryPair(polygon));
        }
    }
}

TEST_CASE("Convex pieces cover a polygon exactly and suit Box2D") {
    Chance chance(2);
    for (int round = 0; round < 20'000; ++round) {
        Points polygon = randomGridPolygon(chance);
        if (round % 20 == 0) {
            polygon = regularPolygon({}, {100, 0}, 5 + static_cast<int>(chance.below(60)));
            for (Vec2& point : polygon) {
                point = point * chance.between(0.2, 1);
            }
        }
        if (polygon.size() < 4 || crossesItself(polygon)) {
            continue;
        }
        makeClockwise(polygon);
        CAPTURE(polygon);
        double area = 0;
        for (const Points& piece : convexPieces(polygon)) {
            REQUIRE((isConvex(piece) && piece.size() <= 8 && signedArea(piece) > 0));
            area += signedArea(piece);
        }
        REQUIRE(area == Approx(signedArea(polygon)));
    }
}

TEST_CASE("A corner that is pushed inward slides along the chord of its neighbours") {
    const Points square{{0, 0}, {100, 0}, {100, 100}, {0, 100}};
    CHECK(nearestConvexPlace(square, 2, {130, 120}) == Vec2{130, 120});
    CHECK(nearestConvexPlace(square, 2, {40, 20}) == Near{{60, 40}, 0.02});
    CHECK(nearestConvexPlace(square, 2, {300, -50}) == Near{{300, 0}, 0.02});
    CHECK(nearestConvexPlace(square, 2, {60, -90}) == Near{{100, 0}, 0.05});
}

TEST_CASE("A simplified line keeps its ends, and stays within the tolerance of every point") {
    const Points bent{{0, 0}, {50, 1}, {100, 0}, {101, 40}, {100, 80}};
    CHECK(simplified(bent, false, 2) == Points{{0, 0}, {100, 0}, {100, 80}});
    CHECK(simplified(bent, false, 0.5) == bent);

    Chance chance(5);
    Points walk{{0, 0}};
    while (walk.size() < 300) {
        walk.push_back(walk.back() + chance.in({1, -6, 8, 6}));
    }
    const Points fewer = simplified(walk, false, 5);
    CHECK(fewer.size() < walk.size() / 2);
    for (const Vec2 point : walk) {
        double gap = infinity;
        for (std::size_t i = 1; i < fewer.size(); ++i) {
            gap = std::min(gap, distance(point, nearestOnSegment(fewer[i - 1], fewer[i], point)));
        }
        REQUIRE(gap <= 5);
    }
}

TEST_CASE("The box index answers as a search of every box does") {
    Chance chance(3);
    BoxIndex index;
    std::map<int, Rect> boxes;
    const Rect field{0, 0, 1000, 1000};
    for (int round = 0; round < 3000; ++round) {
        const int key = static_cast<int>(chance.below(300));
        boxes[key] = chance.oneIn(5) ? Rect::none() : Rect::around(chance.in(field), chance.between(0, 40));
        index.set(key, boxes[key]);
        if (chance.oneIn(round < 1500 ? 3 : 200)) {
            const Rect area = Rect::around(chance.in(field), 150);
            std::vector<int> expected;
            for (const auto& [each, box] : boxes) {
                if (!box.isNone() && box.intersects(area)) {
                    expected.push_back(each);
                }
            }
            REQUIRE_THAT(index.query(area), Catch::UnorderedEquals(expected));
        }
    }
}

} // namespace orb::test
