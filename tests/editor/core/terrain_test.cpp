#include "editor/core/operations/geometry/reshape.h"
#include "editor/core/operations/geometry/trace.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/sprite_layout.h"
#include "engine/platform/process.h"
#include "tests/editor/desk.h"

#include <QImage>

namespace orb::test {

namespace {

struct Field : Desk {
    /// It also requires each Shape to be valid.
    double area() const {
        double sum = 0;
        for (const Element* shape : allOf(world(), Kind::Shape)) {
            REQUIRE_FALSE(shapeFault(*shape));
            sum += signedArea(worldContourOf(world(), *shape));
        }
        return sum;
    }

    void stroke(Stroke kind, const Points& points, Keys keys = {}) {
        options.tool = "Freehand";
        options.stroke = kind;
        tools.press(at(points.front(), keys));
        for (std::size_t i = 1; i < points.size(); ++i) {
            for (int part = 1; part <= 10; ++part) {
                tools.move(at(lerp(points[i - 1], points[i], part / 10.0), keys));
            }
        }
        tools.release(at(points.back(), keys));
    }

    Result<> trace(const QImage& image) {
        return edit(document, "",
                    [&](Transaction& edit) {
                        traceSprite(edit, addSprite(edit, {0, 0, 64, 64}, Id::None), image, 1, 0.5);
                    })
            .value();
    }
};

QImage imageWith(const std::vector<QRect>& solids) {
    QImage image(64, 64, QImage::Format_ARGB32);
    for (int i = 0; i < 64 * 64; ++i) {
        const QPoint texel(i % 64, i / 64);
        image.setPixel(texel,
                       std::ranges::any_of(solids, [&](const QRect& box) { return box.contains(texel); })
                           ? 0xff000000
                           : 0);
    }
    return image;
}

} // namespace

TEST_CASE_METHOD(Field, "Union and subtract and intersect give the right areas") {
    const auto [how, expected] = GENERATE(table<Boolean, double>(
        {{Boolean::Union, 17500}, {Boolean::Difference, 7500}, {Boolean::Intersection, 2500}}));
    document.select(
        Ids{draw("Rectangle", {100, 100}, {200, 200}), draw("Rectangle", {150, 150}, {250, 250})});
    onSelection([&, how = how](Transaction& edit, const Ids& roots) { combineShapes(edit, roots, how); });
    CHECK(area() == Approx(expected));
    CHECK(count(Kind::Shape) == 1);
    CHECK(count(Kind::Sprite) == 1);
}

TEST_CASE_METHOD(Field, "A result with a hole becomes valid Shapes that each have the look") {
    document.select(
        Ids{draw("Rectangle", {100, 100}, {400, 400}), draw("Rectangle", {200, 200}, {300, 300})});
    onSelection([](Transaction& edit, const Ids& roots) { combineShapes(edit, roots, Boolean::Difference); });
    CHECK(area() == Approx(80'000));
    CHECK(count(Kind::Shape) == 2);
    CHECK(count(Kind::Sprite) == 2);
}

TEST_CASE_METHOD(Field, "The knife cuts only what it goes right through, and a Body into Bodies") {
    draw("Rectangle", {100, 300}, {400, 400});
    const double mass = (*this)[drawDynamic("Rectangle", {100, 100}, {400, 200})].as<Body>().mass;
    draw("Knife", {200, 50}, {200, 350});
    CHECK(count(Kind::Shape) == 3);
    CHECK(area() == Approx(60'000).margin(1));
    const std::vector<const Element*> bodies = allOf(world(), Kind::Body);
    REQUIRE(bodies.size() == 2);
    CHECK(bodies[1]->position == Near{{150, 150}, 0.01});
    CHECK(bodies[1]->as<Body>().mass == Approx(mass / 3).epsilon(0.01));
}

TEST_CASE_METHOD(
    Field, "A freehand hill is smooth ground with grass on top, which Shift extends and Carve hollows") {
    stroke(Stroke::Hill, {{100, 500}, {300, 400}, {500, 520}});
    REQUIRE(count(Kind::Shape) == 1);
    const Element& hill = selected();
    CHECK(hill.as<Shape>().curve.size() < 10);
    CHECK(bounds(firstChild(hill.id).id).bottom == Approx(520 + 720));
    const Strip grass = stripOf(*std::ranges::max(world().children(hill.id), {}, &Element::order), hill);
    CHECK(grass.area.right == Approx(445).margin(15));

    stroke(Stroke::Hill, {{450, 520}, {800, 450}}, {.shift = true});
    CHECK(count(Kind::Shape) == 1);
    const double whole = area();
    stroke(Stroke::Carve, {{250, 550}, {350, 550}, {350, 650}, {250, 650}});
    CHECK(whole - area() > 7000);
    CHECK(steps() == 3);
}

TEST_CASE_METHOD(Field, "A stroke that crosses itself gives valid Shapes") {
    stroke(Stroke::Blob, {{100, 100}, {300, 300}, {300, 100}, {100, 300}});
    CHECK(count(Kind::Shape) == 2);
    CHECK(area() > 10'000);
}

TEST_CASE_METHOD(Field, "Rounding adds vertices and simplifying drops them again") {
    const Id box = draw("Rectangle", {100, 100}, {300, 300});
    onSelection([](Transaction& edit, const Ids& roots) { roundCorners(edit, roots, 20); });
    CHECK(area() == Approx(40'000 - (4 - 3.1416) * 400).epsilon(0.002));
    onSelection([](Transaction& edit, const Ids& roots) { simplifyShapes(edit, roots, 25); });
    CHECK((*this)[box].as<Shape>().points.size() == 4);
}

TEST_CASE_METHOD(Field, "Rounding opens no crack where two Shapes meet, and a union keeps the grass") {
    const Id left = draw("Rectangle", {100, 100}, {200, 200});
    const Id right = draw("Rectangle", {200, 100}, {300, 200});
    onSelection(toggleGrass);
    document.select(Ids{left, right});
    onSelection([](Transaction& edit, const Ids& roots) { roundCorners(edit, roots, 20); });
    CHECK(area() == Approx(20'000 - (4 - 3.1416) * 400).epsilon(0.002));
    onSelection([](Transaction& edit, const Ids& roots) { combineShapes(edit, roots, Boolean::Union); });
    CHECK(stripsOf(world(), left).size() == 1);
}

TEST_CASE_METHOD(Field, "The built-in bush traces to one Shape") {
    REQUIRE(edit(document, "", [&](Transaction& edit) {
                const QImage image(QString::fromStdString((builtInFolder() / "images/bush.png").string()));
                traceSprite(edit,
                            addSprite(edit, {0, 0, 1.0 * image.width(), 1.0 * image.height()}, Id::None),
                            image, 2, 0.5);
            }).value());
    CHECK(count(Kind::Shape) == 1);
}

TEST_CASE_METHOD(Field, "Vertices of several Shapes are boxed and moved and nudged together") {
    const Id left = draw("Rectangle", {100, 100}, {200, 200});
    const Id right = draw("Rectangle", {200, 100}, {300, 200});
    options.tool = "Vertices";
    drag({170, 70}, {330, 130});
    CHECK(document.selection().vertices.size() == 3);
    drag({200, 100}, {200, 60});
    nudgeSelection(document, {0, -1});
    CHECK(bounds(left).top == 59);
    CHECK(signedArea((*this)[right].as<Shape>().points) == 14'100);
}

TEST_CASE_METHOD(Field, "A trace follows the opaque texels, round a hole too") {
    REQUIRE(trace(imageWith({{8, 8, 48, 10}, {8, 46, 48, 10}, {8, 8, 10, 48}, {46, 8, 10, 48}})));
    CHECK(area() == Approx(48 * 48 - 28 * 28).epsilon(0.05));
}

TEST_CASE_METHOD(
    Field, "Tracing an empty image or a thin line or blobs that touch gives valid Shapes or a message") {
    CHECK_FALSE(trace(imageWith({})));
    CHECK_FALSE(trace(QImage()));
    const Result<> line = trace(imageWith({{4, 30, 50, 1}}));
    CHECK((line ? area() > 0 : !line.error().empty()));
    const double before = area();
    REQUIRE(trace(imageWith({{12, 12, 20, 20}, {32, 32, 20, 20}})));
    CHECK(area() - before == Approx(800).epsilon(0.1));
}

} // namespace orb::test
