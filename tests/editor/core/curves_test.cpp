#include "editor/core/operations/elements/copy.h"
#include "editor/core/operations/geometry/reshape.h"
#include "editor/core/operations/geometry/vertices.h"
#include "engine/merge/merge.h"
#include "engine/model/streaming/game_version.h"
#include "tests/editor/desk.h"

namespace orb::test {
namespace {

/// A Desk with one hill of five smooth points, which is selected.
struct Hillside : Desk {
    Hillside()
        : Desk(level("", "<Shape Name='hill' Type='Polygon' Curve='0 400, 200 300 smooth, 400 380 smooth, "
                         "600 250 smooth, 800 380 smooth, 1000 300 smooth, 1200 400, 1200 700, 0 700'/>")) {
        select({"hill"});
    }

    const Shape& hill() const { return (*this)["hill"].as<Shape>(); }

    /// The sharpest turn of the skyline, in degrees.
    double sharpestTurn() const {
        const Points points = contourOf((*this)["hill"]);
        double sharpest = 0;
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            if (points[i].x > 1 && points[i].x < 1199 && points[i].y < 600) {
                sharpest = std::max(sharpest, std::abs(std::remainder(angleOf(points[i + 1] - points[i]) -
                                                                          angleOf(points[i] - points[i - 1]),
                                                                      360)));
            }
        }
        return sharpest;
    }

    bool hasSmoothPoint(Vec2 point) const {
        return std::ranges::any_of(allOf(world(), Kind::Shape), [&](const Element* shape) {
            return std::ranges::any_of(shape->as<Shape>().curve, [&](const Knot& knot) {
                return knot.isSmooth && distance(frameOf(world(), shape->id)(knot.at), point) < 0.01;
            });
        });
    }
};

} // namespace

TEST_CASE_METHOD(Hillside, "A hill stays smooth as its points are dragged, and each drag can be undone") {
    const std::string before = bytes();
    drag({600, 250}, {640, 120});
    drag({400, 380}, {380, 450});
    CHECK(hasSmoothPoint({640, 120}));
    CHECK(hill().curve.size() == 9);
    CHECK(sharpestTurn() < 6);
    CHECK(named(worldFrom(bytes()), "hill").data == (*this)["hill"].data);
    document.undo();
    document.undo();
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(Hillside,
                 "A double-click switches a point between smooth and corner, and a tangent bends it") {
    doubleClick({600, 250});
    CHECK(hill().curve[3].isPlain());
    doubleClick({600, 250});
    const Vec2 handle = tangentEndsOf(world(), (*this)["hill"], 3)[1].value();
    drag(handle, {700, 200});
    CHECK(hill().curve[3].tangents.value().after == Near{{100, -50}});
    CHECK(sharpestTurn() < 6);
    drag({700, 200}, {700, 150}, {.alt = true});
    CHECK_FALSE(hill().curve[3].isSmooth);
    doubleClick({700, 150});
    CHECK(hill().curve[3] == Knot{{600, 250}, true});
}

TEST_CASE_METHOD(Hillside, "Cutting and joining keep the curves") {
    SECTION("Knife") {
        draw("Knife", {500, 100}, {520, 800});
        CHECK(count(Kind::Shape) == 2);
    }
    SECTION("Union and Subtract") {
        const Boolean how = GENERATE(Boolean::Union, Boolean::Difference);
        const Id box = draw("Rectangle", {470, 200}, {520, 450});
        document.select(Ids{(*this)["hill"].id, box});
        onSelection([=](Transaction& edit, const Ids& roots) { combineShapes(edit, roots, how); });
        CHECK(count(Kind::Shape) == 1);
    }
    for (const Vec2 point : {Vec2{200, 300}, {400, 380}, {600, 250}, {800, 380}, {1000, 300}}) {
        CHECK(hasSmoothPoint(point));
    }
    CHECK(hill().curve.size() <= 13);
}

TEST_CASE_METHOD(Hillside, "A copy keeps the curve, and a game gets its points") {
    const Points points = hill().points;
    const Shape shipped = named(gameVersionOf(world()), "hill").as<Shape>();
    CHECK(shipped.curve.empty());
    CHECK(shipped.points == points);
    onSelection([](Transaction& edit, const Ids& roots) { duplicate(edit, roots); });
    CHECK(allOf(world(), Kind::Shape)[0]->data == allOf(world(), Kind::Shape)[1]->data);
}

TEST_CASE_METHOD(Hillside, "Two people's changes to one hill merge point by point") {
    const std::string base = bytes();
    drag({200, 300}, {200, 200});
    const std::string ours = bytes();
    document.undo();
    drag({1000, 300}, {1000, 220});
    const Merged merged = mergeFiles({"base", base}, {"ours", ours}, {"theirs", bytes()}).value();
    CHECK(merged.conflicts.empty());
    CHECK_THAT(merged.bytes, Catch::Contains("200 200 smooth") && Catch::Contains("1000 220 smooth"));
}

TEST_CASE_METHOD(Hillside, "The push brush raises a smooth bump, and leaves far ground alone") {
    draw("Sculpt", {400, 380}, {400, 340});
    CHECK(hasSmoothPoint({400, 340}));
    CHECK(hasSmoothPoint({800, 380}));
    CHECK(sharpestTurn() < 12);
}

TEST_CASE("The smooth brush evens out jagged ground") {
    std::string teeth;
    for (int x = 0; x <= 600; x += 10) {
        teeth += fmt::format("{} {}, ", x, 300 + x % 20);
    }
    Desk desk(level("", "<Shape Name='it' Type='Polygon' Points='" + teeth + "600 700, 0 700'/>"));
    desk.draw("Sculpt", {200, 305}, {400, 305}, {.shift = true});
    const Knots& curve = desk["it"].as<Shape>().curve;
    const auto isBrushed = [](const Knot& knot) { return knot.at.x > 200 && knot.at.x < 400; };
    CHECK(std::ranges::count_if(curve, isBrushed) <= 8);
    for (const Knot& knot : curve | std::views::filter(isBrushed)) {
        CHECK(knot.isSmooth);
        CHECK(knot.at.y == Approx(305).margin(2));
    }
}

TEST_CASE("The Pen draws smooth points, corners and tangents") {
    Desk desk;
    desk.options.tool = "Pen";
    desk.click({100, 300}, {.alt = true});
    desk.click({200, 100});
    desk.drag({400, 300}, {400, 380});
    desk.click({100, 300});
    const Knots& curve = desk.selected().as<Shape>().curve;
    REQUIRE(curve.size() == 3);
    CHECK(curve[0].isPlain());
    CHECK((curve[1].isSmooth && !curve[1].tangents));
    CHECK(curve[2].tangents == Tangents{{0, -80}, {0, 80}});
}

TEST_CASE("Constrain Polygons keeps a round Polygon convex") {
    Desk desk(level("", "<Shape Name='it' Type='Polygon' Curve='300 100 smooth, 500 300 smooth, 300 500 "
                        "smooth, 100 300 smooth'/>"));
    desk.document.constrainsPolygons = true;
    desk.select({"it"});
    desk.drag({500, 300}, {250, 300});
    CHECK(isConvex(desk["it"].as<Shape>().points));
    CHECK(desk["it"].as<Shape>().curve[1].at.x < 499);
}

TEST_CASE("A Freehand hill has a few smooth points, and reaches a whole view below its valleys") {
    Desk desk;
    desk.options.tool = "Freehand";
    desk.tools.press(desk.at({0, 500}));
    for (int x = 5; x <= 1200; x += 5) {
        desk.tools.move(desk.at({1.0 * x, 500 + 100 * direction(x * 0.6).y}));
    }
    desk.tools.release(desk.at({1200, 500}));
    const Knots& curve = desk.selected().as<Shape>().curve;
    CHECK(curve.size() <= 18);
    CHECK(std::ranges::count_if(curve, &Knot::isPlain) == 4);
    CHECK(std::ranges::none_of(curve, [](const Knot& knot) { return knot.tangents.has_value(); }));
    CHECK(desk.bounds(desk.selected().id).bottom >= 600 + 720);
}

TEST_CASE("A Gear that is drawn between two discs makes their axles and finds its Ratio") {
    Desk desk;
    desk.drawDynamic("Circle", {200, 200}, {280, 200});
    desk.drawDynamic("Circle", {320, 200}, {360, 200});
    desk.options.jointType = JointType::Gear;
    desk.options.withMotor = true;
    CHECK(desk[desk.draw("Joint", {180, 180}, {330, 210})].as<Joint>().ratio == 2);
    CHECK(desk.count(Kind::Joint) == 3);
    const World later = played(desk.world(), 1);
    const double turned = allOf(later, Kind::Body)[0]->as<Body>().angle;
    CHECK(std::abs(turned) > 30);
    CHECK(allOf(later, Kind::Body)[1]->as<Body>().angle == Approx(-2 * turned).margin(1));
}

TEST_CASE("A Body takes along its hinge to the StaticBody") {
    Desk desk(level(
        "<Body Name='it' ID='1000001' Position='300 300'><Shape Type='Circle' Size='80 0'/></Body><Joint "
        "Name='hinge' Type='Pivot' BodyA='1000000' BodyB='1000001' Pivot='260 300'/>"));
    desk.drag({330, 340}, {430, 390});
    CHECK(desk["hinge"].as<Joint>().pivot == Near{desk["it"].position - Vec2{40, 0}});
    CHECK(desk["it"].position.x > 390);
}

} // namespace orb::test
