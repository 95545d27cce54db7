#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/runtime/runtime.h"
#include "tests/support/worlds.h"

namespace orb::test {

namespace {

World hung(const std::string& body, const std::string& joint) {
    return level(fmt::format(
        R"(<Body ID="1000001" Name="bob" {}><Shape Type="Circle" Size="10 0"/></Body><Joint Name="joint" BodyA="1000000" BodyB="1000001" {}/>)",
        body, joint));
}

/// A measure of the world at each step.
std::vector<double> trace(const World& world, double seconds,
                          const std::function<double(const World&)>& measure) {
    Runtime runtime(world);
    std::vector<double> values;
    while (runtime.steps() < runtime.stepsIn(seconds)) {
        runtime.step();
        values.push_back(measure(runtime.world()));
    }
    return values;
}

double anchorGap(const World& world) {
    const Anchors anchors = anchorsOf(world, named(world, "joint"));
    return distance(anchors.a, anchors.b);
}

} // namespace

TEST_CASE("A pendulum's period is 2 pi root L over g") {
    const std::vector<double> xs = trace(hung("Position='20 199'", "Type='Pin'"), 20,
                                         [](const World& world) { return named(world, "bob").position.x; });
    std::vector<double> crossings;
    for (std::size_t i = 1; i < xs.size(); ++i) {
        if (xs[i - 1] > 0 && xs[i] <= 0) {
            crossings.push_back(static_cast<double>(i) / 60);
        }
    }
    REQUIRE(crossings.size() >= 5);
    CHECK((crossings[4] - crossings[0]) / 4 ==
          Approx(2 * std::numbers::pi * std::sqrt(200.0 / 500)).epsilon(0.01));
}

TEST_CASE("A Pin holds its anchors at their first distance") {
    const auto [least, most] =
        std::ranges::minmax(trace(hung("Position='150 0'", "Type='Pin' Size='-10 0'"), 6, anchorGap));
    CHECK(least > 139);
    CHECK(most < 141);
}

TEST_CASE("A Slide holds its anchors between Min and Max and reaches both") {
    const auto [least, most] = std::ranges::minmax(
        trace(hung("Position='5 -120'", "Type='Slide' Min='60' Max='150'"), 6, anchorGap));
    CHECK(least == Approx(60).margin(2));
    CHECK(most == Approx(150).margin(2));
}

TEST_CASE("A Pivot holds its hinge while the Body swings") {
    const World world = hung("Position='100 0'", "Type='Pivot' Pivot='0 0'");
    CHECK(std::ranges::max(trace(world, 6, [](const World& now) {
              return length(localFrame(named(now, "bob"))({-100, 0}));
          })) < 1);
    CHECK(std::ranges::max(
              trace(world, 6, [](const World& now) { return named(now, "bob").as<Body>().angle; })) > 150);
}

TEST_CASE("A Groove keeps its anchor in the slot and stops it at the end") {
    const World world = hung("AngularVelocity='90'", "Type='Groove' Groove='200 100'");
    const auto offSlot = [](const World& now) {
        const Vec2 at = named(now, "bob").position;
        return distance(at, nearestOnSegment({}, {200, 100}, at));
    };
    CHECK(std::ranges::max(trace(world, 4, offSlot)) < 1);
    const Element bob = named(played(world, 4), "bob");
    CHECK(bob.position == Near{{200, 100}, 1});
    CHECK(bob.as<Body>().angle == Approx(360).margin(1));
}

TEST_CASE("A world that is saved in motion goes on as it was") {
    const World world =
        hung("Position='150 0'", GENERATE(as<std::string>(), "Type='Pin'", "Type='Pivot' Pivot='0 0'"));
    CHECK(named(played(played(world, 1), 1), "bob").position ==
          Near{named(played(world, 2), "bob").position, 1});
}

} // namespace orb::test
