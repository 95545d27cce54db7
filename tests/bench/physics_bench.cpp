#include "engine/timeline/timeline.h"
#include "engine/xml/world_reader.h"

#include <box2d/box2d.h>
#include <sys/resource.h>

#include <chrono>

namespace orb {

namespace {

constexpr double side = 20;
/// Bare Box2D keeps boxes this far apart, in px. Ours are drawn that much larger, so that both piles are
/// packed alike.
constexpr double skin = 0.75;
constexpr int columns = 100;

/// The rows start clear of each other. At 21 px, rounding would decide whether they touch, and so what a step
/// costs.
Vec2 placeOf(int index) {
    const int row = index / columns;
    return {index % columns * 22.0 + row % 2 * 7, -11.5 - row * 21.5};
}

/// Boxes in a pit, on a floor that shakes if they should never rest.
std::string pileLayer(int count, bool isStirred) {
    std::string xml = "<Layer><WorldSpace><StaticBody>"
                      "<Shape Type='Chain' Points='-60 -3000, -60 0, 2260 0, 2260 -3000' Friction='1' "
                      "Elasticity='0'/></StaticBody>";
    for (int i = 0; i < count; ++i) {
        xml += fmt::format(
            "<Body Position='{0} {1}'><Shape Type='Polygon' Points='-{2} -{2}, {2} -{2}, {2} {2}, -{2} {2}' "
            "Friction='0.7' Elasticity='0'/></Body>",
            placeOf(i).x, placeOf(i).y, (side + skin) / 2);
    }
    if (isStirred) {
        xml += "<Body Position='1100 -1' Manual='true'><Shape Type='Polygon' Points='-1160 0, 1160 0, 1160 "
               "9, -1160 9' Friction='1' Elasticity='0'/>"
               "<Event Name='OnUpdate'>self.Velocity = {30 * math.cos(3 * orb.time()), 0}</Event></Body>";
    }
    return xml + "</WorldSpace></Layer>";
}

World worldOf(const std::string& layers) {
    return readWorld("<World>" + layers + "</World>").world.value();
}

double millisecondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// They take turns, so that both meet the same noise.
void compare(const char* title, int steps, const std::function<void()>& one,
             const std::function<void()>& other) {
    std::array<double, 2> totals{};
    for (int i = 0; i < steps; ++i) {
        totals[0] += millisecondsFor(one);
        totals[1] += millisecondsFor(other);
    }
    fmt::print("{}: {:.3f} ms against {:.3f} ms, {:.2f}×\n", title, totals[0] / steps, totals[1] / steps,
               totals[0] / totals[1]);
}

void compareWithBareBox2D() {
    constexpr int count = 5000;
    constexpr float scale = 50;
    b2World bare({0, 10});
    b2BodyDef definition;
    b2Body* ground = bare.CreateBody(&definition);
    const std::array<b2Vec2, 4> pit{{{-1.2F, -60}, {-1.2F, 0}, {45.2F, 0}, {45.2F, -60}}};
    for (std::size_t i = 0; i + 1 < pit.size(); ++i) {
        b2EdgeShape edge;
        edge.SetTwoSided(pit[i], pit[i + 1]);
        ground->CreateFixture(&edge, 0)->SetFriction(1);
    }
    b2PolygonShape box;
    box.SetAsBox(side / 2 / scale, side / 2 / scale);
    definition.type = b2_dynamicBody;
    for (int i = 0; i < count; ++i) {
        definition.position = {static_cast<float>(placeOf(i).x / scale),
                               static_cast<float>(placeOf(i).y / scale)};
        bare.CreateBody(&definition)->CreateFixture(&box, 6.25)->SetFriction(0.49F);
    }
    Runtime runtime(worldOf(pileLayer(count, false)));
    runtime.step();
    compare(
        "A step of a pile of 5,000, against bare Box2D", 300, [&] { runtime.step(); },
        [&] { bare.Step(1.0F / 60, 10, 4); });
}

void compareThreads() {
    const World world = worldOf(pileLayer(2000, true) + pileLayer(2000, true));
    Runtime two(world);
    Runtime one(world);
    one.stage().usesThreads = false;
    compare(
        "A step of two busy Layers, on two threads against one", 300, [&] { two.step(); },
        [&] { one.step(); });
    const bool isSame = std::ranges::all_of(
        one.world().elements(), [&](const ElementPtr& each) { return two.world().at(each->id) == *each; });
    fmt::print("  with {} result\n", isSame ? "the same" : "ANOTHER");
}

void timeTheTimeline() {
    constexpr int tenMinutes = 36'000;
    const World world = worldOf(pileLayer(1000, true));
    Timeline recorded(world, {});
    Runtime plain(world);
    compare(
        "A step of 1,000 awake Bodies, recorded against not", 2000, [&] { recorded.step(); },
        [&] { plain.step(); });
    while (recorded.position() < tenMinutes) {
        recorded.step();
    }
    double slowest = 0;
    for (std::int64_t i = 0; i < 200; ++i) {
        slowest = std::max(slowest, millisecondsFor([&] {
                               recorded.seek(i * 7919 % tenMinutes);
                               recorded.world();
                           }));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("After ten minutes: {} awake, {} frames kept, a peak of {} MB for the process; the slowest "
               "scrub takes {:.2f} ms\n",
               recorded.recording().frames().back().moving.size(), recorded.recording().frames().size(),
               usage.ru_maxrss >> 10, slowest);
}

} // namespace

} // namespace orb

int main() {
    orb::compareWithBareBox2D();
    orb::compareThreads();
    orb::timeTheTimeline();
}
