#include "engine/platform/process.h"
#include "engine/runtime/runtime.h"
#include "tests/editor/desk.h"
#include "tests/support/pictures.h"

// What a designer gets from the tools with no field touched.
namespace orb::test {

TEST_CASE_METHOD(Desk, "A drawn crate rests within two seconds of landing") {
    draw("Rectangle", {0, 650}, {1280, 720});
    const Id crate = drawDynamic("Rectangle", {600, 50}, {660, 110});
    const double landing = std::sqrt(2 * 540.0 / 500);
    const Element rested = played(world(), landing + 2).at(crate);
    CHECK(rested.position == Near{{630, 620}, 2});
    CHECK(rested.as<Body>().velocity == Near{{}, 0.5});
}

TEST_CASE_METHOD(Desk, "Ten drawn crates stand for a minute") {
    const double side = GENERATE(32.0, 60.0);
    const double gap = GENERATE(0.0, 3.0);
    options.snapsToVertices = false;
    draw(GENERATE("Rectangle", "Segment"), {0, 700}, {1280, 700});
    if (count(Kind::Shape) == 0) {
        draw("Rectangle", {0, 700}, {1280, 760});
    }
    Id top = Id::None;
    for (int floor = 1; floor <= 10; ++floor) {
        const Vec2 corner{600 + (floor % 3 - 1) * gap, 700 - floor * (side + gap)};
        top = drawDynamic("Rectangle", corner, corner + Vec2{side, side});
    }
    CAPTURE(side, gap);
    const Element standing = played(world(), 60).at(top);
    CHECK(standing.position == Near{{600 + side / 2, 700 - 9.5 * side}, 12});
    CHECK(standing.as<Body>().velocity == Near{{}, 0.5});
}

TEST_CASE_METHOD(Desk, "A drawn circle rolls down a drawn ramp") {
    draw("Segment", {100, 200}, {1100, 600});
    const Id ball = drawDynamic("Circle", {150, 185}, {180, 185});
    const Body rolling = played(world(), 2).at(ball).as<Body>();
    CHECK(rolling.velocity.x > 200);
    CHECK(toRadians(rolling.angularVelocity) * 30 == Approx(length(rolling.velocity)).epsilon(0.03));
}

TEST_CASE_METHOD(Desk, "A drawn Rubber ball bounces to over half its height") {
    draw("Rectangle", {0, 650}, {1280, 720});
    options.style.material = "Rubber";
    const Id ball = drawDynamic("Circle", {600, 120}, {630, 120});
    Runtime runtime(played(world(), 1.6));
    double highest = 0;
    while (runtime.steps() < 120) {
        runtime.step();
        highest = std::max(highest, 620 - runtime.world().at(ball).position.y);
    }
    CHECK(highest == Approx(500 * 0.8 * 0.8).epsilon(0.05));
}

TEST_CASE_METHOD(Desk, "Whatever is drawn in any Material shows in the game") {
    const std::string sky = colorAt(gamePicture(world()), 0, 0);
    std::vector<Vec2> middles;
    for (const Material& material : builtInMaterials()) {
        options.style.material = material.name;
        const double x = 100 + 50 * static_cast<double>(middles.size());
        middles.push_back(bounds(drawDynamic("Rectangle", {x, 100}, {x + 60, 160})).centre());
        middles.push_back(bounds(drawDynamic("Circle", {x, 300}, {x + 30, 300})).centre());
        middles.push_back(bounds(draw("Segment", {x, 500}, {x + 80, 540})).centre());
    }
    const QImage picture = gamePicture(world());
    for (const Vec2 middle : middles) {
        CHECK(colorAt(picture, static_cast<int>(middle.x), static_cast<int>(middle.y)) != sky);
    }
    for (const std::string& path : texturePathsOf(world())) {
        CHECK(isFile(builtInFolder() / withoutBuiltInPrefix(path)));
    }
}

} // namespace orb::test
