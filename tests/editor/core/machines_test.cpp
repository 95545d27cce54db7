#include "editor/core/commands/selection_commands.h"
#include "editor/core/inspect/inspect.h"
#include "editor/core/operations/physics/joint_points.h"
#include "editor/core/operations/physics/zones.h"
#include "editor/core/tools/handles.h"
#include "engine/check/check.h"
#include "engine/platform/files.h"
#include "engine/platform/process.h"
#include "engine/runtime/runtime.h"
#include "tests/editor/desk.h"

namespace orb::test {

namespace {

struct Workshop : Desk {
    void set(std::string_view scope, std::string_view name, const Value& value) {
        const Row row = *inspect(world(), document.selection(), document.activeSpace()).find(scope, name);
        REQUIRE(edit(document, "Set", [&](Transaction& change) { row.set(change, value); }).value());
    }

    void dragHandle(JointPoint which, Vec2 to) {
        const std::vector<Handle> handles = handlesOf(document, {}).handles;
        drag(std::ranges::find(handles, static_cast<std::size_t>(which), &Handle::index)->at, to);
    }

    /// With its wheels at 200 and 320, and the ground at 500. Returns the chassis.
    Id drawCar() {
        const Id chassis = drawDynamic("Rectangle", {170, 430}, {350, 470});
        options.jointType = JointType::Wheel;
        options.withMotor = true;
        for (const double x : {200, 320}) {
            drawDynamic("Circle", {x, 476}, {x + 23, 476});
            draw("Joint", {x + 4, 460}, {x + 4, 460});
        }
        return chassis;
    }

    Problems problems() const { return checkWorld(world(), {{}, builtInFolder()}); }
};

/// The widest that any hinge opens, and the highest speed at the end.
std::pair<double, double> strainOver(const World& world, double seconds) {
    Runtime runtime(world);
    double gap = 0;
    while (runtime.seconds() < seconds) {
        runtime.step();
        for (const Element* joint : allOf(runtime.world(), Kind::Joint)) {
            gap = std::max(gap, length(joint->as<Joint>().gap));
        }
    }
    double speed = 0;
    for (const Element* body : allOf(runtime.world(), Kind::Body)) {
        speed = std::max(speed, length(body->as<Body>().velocity));
    }
    return {gap, speed};
}

} // namespace

TEST_CASE_METHOD(Workshop, "A car that is built by mouse drives over a bridge with no typed number") {
    draw("Rectangle", {0, 500}, {500, 700});
    draw("Rectangle", {900, 500}, {4000, 700});
    options.ropeKind = RopeKind::Bridge;
    draw("Rope", {490, 507}, {910, 507}, {.ctrl = true});
    const Id chassis = drawCar();
    CHECK(problems().empty());
    const Element later = played(world(), 6).at(chassis);
    CHECK(later.position.x > 1300);
    CHECK(later.position.y == Approx(450).margin(8));
    CHECK(later.as<Body>().angle == Approx(0).margin(3));
    CHECK(later.as<Body>().velocity == Near{{250, 0}, 10});
}

TEST_CASE_METHOD(Workshop, "A mirrored car drives the other way, and a moved wheel keeps its axle") {
    draw("Rectangle", {-2000, 500}, {2000, 700});
    const Id chassis = drawCar();
    document.deselect();
    drag({200, 490}, {190, 490});
    for (const Element* joint : allOf(world(), Kind::Joint)) {
        CHECK(anchorsOf(world(), *joint).a == Near{(*this)[joint->as<Joint>().bodyB].position});
    }
    Ids bodies;
    std::ranges::transform(allOf(world(), Kind::Body), std::back_inserter(bodies), &Element::id);
    document.select(bodies);
    flipSelection(document, {-1, 1});
    CHECK(played(world(), 3).at(chassis).as<Body>().velocity == Near{{-250, 0}, 10});
}

TEST_CASE_METHOD(Workshop, "A rope or a chain is stable at its defaults, whatever swings on it") {
    options.ropeKind = GENERATE(RopeKind::Rope, RopeKind::Chain);
    options.style.material = GENERATE("Wood", "Metal");
    const double radius = GENERATE(12, 60);
    CAPTURE(options.ropeKind, options.style.material, radius);
    drawDynamic("Circle", {900, 200}, {900 + radius, 200});
    const int before = steps();
    draw("Rope", {500, 100}, {900, 200});
    CHECK(steps() == before + 1);
    CHECK(problems().empty());
    const auto [gap, speed] = strainOver(world(), 15);
    CHECK(gap < 3);
    CHECK(speed < 600);
}

TEST_CASE_METHOD(Workshop, "A rope that a load drops on holds its length within 3 percent") {
    const Vec2 hook{500, 100};
    const Vec2 start = GENERATE(Vec2{1300, 100}, Vec2{560, -300}, Vec2{500, 500});
    const Id load = drawDynamic("Circle", start, start + Vec2{60, 0});
    draw("Rope", hook, start);
    Runtime runtime(world());
    double reach = 0;
    while (!runtime.hasReached(6)) {
        runtime.step();
        reach = std::max(reach, distance(hook, runtime.stage().find(load)->position));
    }
    CHECK(reach < 1.03 * distance(hook, start));
}

TEST_CASE_METHOD(Workshop, "A rope between fixed points, or with a free end, comes to rest") {
    options.ropeKind = GENERATE(RopeKind::Rope, RopeKind::Chain, RopeKind::Bridge);
    const bool isFree = GENERATE(false, true);
    draw("Rope", {100, 100}, isFree ? Vec2{110, 500} : Vec2{1100, 150}, {.alt = isFree});
    CHECK(count(Kind::Joint) == count(Kind::Body) + (isFree ? 0 : 1));
    const auto [gap, speed] = strainOver(world(), 20);
    CHECK(gap < 2);
    CHECK(speed < 20);
}

TEST_CASE_METHOD(Workshop, "The Motor switch lifts an arm, and its limit is set by a handle") {
    const Id arm = drawDynamic("Rectangle", {100, 90}, {400, 110});
    options.jointType = JointType::Pivot;
    draw("Joint", {390, 100}, {390, 100}, {.ctrl = true});
    set("Joint", "Motor", true);
    set("Joint", "Limited", true);
    dragHandle(JointPoint::Upper, {390, 20});
    CHECK(selected().as<Joint>().upper == 90);
    CHECK(played(world(), 3).at(arm).as<Body>().angle == Approx(90).margin(3));
}

TEST_CASE_METHOD(Workshop, "A Piston runs as far as it was drawn, and its Axis turns by a handle") {
    const Id lift = drawDynamic("Rectangle", {50, 390}, {150, 410});
    options.jointType = JointType::Piston;
    options.withMotor = true;
    draw("Joint", {100, 400}, {100, 300});
    CHECK(played(world(), 4).at(lift).position == Near{{100, 300}, 1});
    dragHandle(JointPoint::Axis, {200, 400});
    CHECK(played(world(), 4).at(lift).position == Near{{200, 400}, 1});
}

TEST_CASE_METHOD(Workshop, "Wood floats in a zone of water, and stone sinks") {
    draw("Rectangle", {0, 300}, {600, 3000});
    const std::vector<Section> sections =
        inspect(world(), document.selection(), document.activeSpace()).sections;
    REQUIRE(edit(document, "", std::ranges::find(sections, "Zone", &Section::title)->actions.front().run)
                .value());
    const Id wood = drawDynamic("Rectangle", {100, 200}, {200, 250});
    options.style.material = "Stone";
    const Id stone = drawDynamic("Rectangle", {300, 200}, {400, 250});
    CHECK(played(world(), 12).at(wood).position.y == Approx(305).margin(2));
    CHECK(played(world(), 12).at(stone).position.y > 1000);
}

TEST_CASE_METHOD(Workshop, "A click on a hub just outside its chassis joins the wheel to that") {
    const Id chassis = drawDynamic("Rectangle", {170, 430}, {350, 470});
    drawDynamic("Circle", {200, 485}, {223, 485});
    options.jointType = JointType::Wheel;
    CHECK((*this)[draw("Joint", {200, 485}, {200, 485})].as<Joint>().bodyA == chassis);
}

TEST_CASE_METHOD(Workshop, "A Piston is picked anywhere along its rail") {
    drawDynamic("Rectangle", {100, 100}, {140, 140});
    options.jointType = JointType::Piston;
    const Id piston = draw("Joint", {120, 120}, {420, 120});
    document.deselect();
    click({380, 121});
    CHECK(document.selection().single() == piston);
}

TEST_CASE_METHOD(Workshop, "Pieces follow the Material and the Size that their whole is given") {
    const Id whole = drawDynamic("Rectangle", {100, 100}, {300, 160});
    shatterSelection(document, 4);
    set("Shape", "Material", std::string("Ice"));
    set("Shape", "Size", Vec2{100, 60});
    CHECK(count(Kind::Body) == 5);
    CHECK(problems().empty());
    for (const Element* sprite : allOf(world(), Kind::Sprite)) {
        CHECK(sprite->as<Sprite>().texture == "built-in/images/ice.png");
    }
    const auto first = [&] {
        return world().soleBodyNamed(world().settings.physics.fractures.at(0).pieces.at(0).body)->id;
    };
    const Id scripted = first();
    REQUIRE(edit(document, "Script", [&](Transaction& change) {
                change.modify(scripted, [](Element& piece) { piece.events.emplace_back(); });
            }).value());
    document.select(Ids{whole});
    set("Shape", "Size", Vec2{50, 60});
    CHECK(first() == scripted);
    CHECK_THAT(problems().at(0).message, Catch::Contains("no longer fit"));
}

TEST_CASE_METHOD(Workshop, "With Motor gives like wheels like torques") {
    drawCar();
    const std::vector<const Element*> axles = allOf(world(), Kind::Joint);
    CHECK(axles[0]->as<Joint>().motorForce > 0);
    CHECK(axles[0]->as<Joint>().motorForce == axles[1]->as<Joint>().motorForce);
}

TEST_CASE_METHOD(Workshop, "One action gives an Event to all the selected Bodies") {
    const Ids bodies{drawDynamic("Circle", {100, 100}, {130, 100}),
                     drawDynamic("Circle", {300, 100}, {330, 100})};
    document.select(bodies);
    const std::vector<Section> sections = inspect(world(), document.selection(), Id::None).sections;
    REQUIRE(edit(document, "", std::ranges::find(sections, "Events", &Section::title)->actions.at(0).run)
                .value());
    CHECK(world().at(bodies[0]).events.size() == 1);
    CHECK(world().at(bodies[1]).events == world().at(bodies[0]).events);
}

TEST_CASE_METHOD(Workshop, "Handles set a Pulley's wheels and a Gear's Ratio") {
    drawDynamic("Circle", {200, 400}, {240, 400});
    drawDynamic("Circle", {500, 400}, {540, 400});
    options.jointType = JointType::Pulley;
    draw("Joint", {200, 400}, {500, 400});
    dragHandle(JointPoint::OverB, {560, 90});
    CHECK(selected().as<Joint>().overB == Near{{560, 90}});
    options.jointType = JointType::Gear;
    draw("Joint", {200, 420}, {500, 420});
    REQUIRE(selected().as<Joint>().ratio == 1);
    dragHandle(JointPoint::Ratio, {400, 430});
    CHECK(selected().as<Joint>().ratio == Approx(2).margin(0.05));
}

TEST_CASE_METHOD(Workshop, "A Magnet and a Planet lift a Body that lies below their centre") {
    const ZoneKind kind = GENERATE(ZoneKind::Magnet, ZoneKind::Planet);
    const Id zone = draw("Circle", {400, 300}, {700, 300});
    REQUIRE(edit(document, "", [=](Transaction& change) { makeZone(change, zone, kind); }).value());
    const Id ball = drawDynamic("Circle", {400, 500}, {420, 500});
    CHECK(played(world(), 0.3).at(ball).position.y < 495);
}

} // namespace orb::test
