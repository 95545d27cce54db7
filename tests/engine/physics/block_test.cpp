#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/xml/world_writer.h"
#include "tests/support/scripted.h"

namespace orb::test {

namespace {

const std::string beam = "<Body Name='beam' Mass='Infinity' Moment='Infinity'/>";

std::string box(const std::string& name, const std::string& attributes, double half,
                const std::string& shape = {}, const std::string& inBody = {}) {
    return fmt::format("<Body Name='{0}' {1}>{4}<Shape Type='Polygon' Points='-{2} -{2}, {2} -{2}, {2} {2}, "
                       "-{2} {2}' {3}/></Body>",
                       name, attributes, half, shape, inBody);
}

std::string withBlock(const std::string& block, const std::string& content, const std::string& ground = {}) {
    std::string xml = levelXml(content, ground);
    return xml.insert(xml.find("<Layer"), block);
}

std::string zone(const std::string& attributes) {
    return "<Shape Type='Polygon' Points='-9000 0, 9000 0, 9000 9000, -9000 9000' Sensor='true' " +
           attributes + "/>";
}

Element after(const std::string& xml, double seconds, const std::string& name = "it") {
    return named(played(worldFrom(xml), seconds), name);
}

double energyOf(const World& world, double floor) {
    double energy = 0;
    for (const Element* element : allOf(world, Kind::Body)) {
        const auto& body = element->as<Body>();
        energy += body.mass * (dot(body.velocity, body.velocity) / 2 + 500 * (floor - element->position.y)) +
                  momentOf(world, *element) * std::pow(toRadians(body.angularVelocity), 2) / 2;
    }
    return energy;
}

} // namespace

TEST_CASE("A crate slides as far as the combined friction says") {
    const auto [attributes, pair, friction] = GENERATE(table<std::string, std::string, double>({
        {"", "", 0.16},
        {"CombineFriction='Min'", "", 0.2},
        {"CombineFriction='Max'", "", 0.8},
        {"CombineFriction='Geometric'", "", 0.4},
        {"CombineFriction='Average' FrictionScale='1.5'", "", 0.75},
        {"FrictionScale='0.5'", "<Pair A='b' B='a' Friction='0.9'/>", 0.45},
        {"", "<Pair A='a' B='b' Elasticity='0'/>", 0.16},
    }));
    const std::string xml = withBlock(
        "<Physics " + attributes +
            "><Material Name='a' Friction='0.2' Elasticity='0'/><Material Name='b' Friction='0.8'/>" + pair +
            "</Physics>",
        box("it", "Position='0 -20.7' Velocity='300 0' Moment='Infinity'", 20, "Material='a'"),
        "<Shape Type='Segment' Position='-50 0' Size='2000 0' Material='b'/>");
    CHECK(after(xml, 5).position.x == Approx(300 * 300 / (2 * friction * 500)).margin(4));
}

TEST_CASE("What Capabilities leaves out is off") {
    const std::string slider =
        box("it", "Position='100 579.3' Velocity='100 0' Toughness='0'", 20, "Friction='1' Elasticity='0'");
    CHECK(after(withBlock("<Physics Capabilities='gravity'/>", slider, floorShape), 2).position ==
          Near{{300, 579.3}, 1});
    CHECK(after(withBlock("<Physics Capabilities='friction'/>", box("it", "Position='0 99'", 5),
                          zone("ZoneDrag='1' ZoneFlow='99 0'")),
                1)
              .position == Vec2{0, 99});
}

TEST_CASE("A floating box's draught is its density over the water's") {
    const double density = GENERATE(0.2, 0.5, 0.9);
    const Element raft =
        after(levelXml(box("it", fmt::format("Position='0 -60' Moment='Infinity' Mass='{}'", density), 25),
                       zone("ZoneDensity='1' ZoneDrag='6'")),
              15);
    CHECK(raft.position.y + 25 == Approx(50 * density).margin(0.5));
}

TEST_CASE("A tilted raft rights itself") {
    const std::string raft = "<Body Name='it' Angle='30' Mass='0.5'><Shape Type='Polygon' Points='-50 -12, "
                             "50 -12, 50 12, -50 12'/></Body>";
    CHECK(after(levelXml(raft, zone("ZoneDensity='1' ZoneDrag='3'")), 15).as<Body>().angle ==
          Approx(0).margin(1));
}

TEST_CASE("Drag pulls toward the flow exponentially, and a zone's gravity replaces the world's") {
    const std::string inside = box("it", "Position='0 900'", 10);
    const Vec2 velocity =
        after(levelXml(inside, zone("ZoneDrag='2' ZoneFlow='100 0'")), 1).as<Body>().velocity;
    CHECK(velocity == Near{Vec2{100, 500 / 2.0} * (1 - std::exp(-2)), 0.1});
    CHECK(after(levelXml(inside, zone("ZoneGravity='30 -40'")), 1).as<Body>().velocity ==
          Near{{30, -40}, 0.1});
    CHECK(after(levelXml("<Body Name='it' Position='0 900'/>", zone("ZoneGravity='0 0'")), 1).position ==
          Vec2{0, 900});
}

TEST_CASE_METHOD(Scripted, "Mass and momentum are the same across a fracture") {
    start(withBlock("<Physics Gravity='0 0' Burst='0'><Fracture Body='wall' Toughness='100' "
                    "Material='Ice'><Piece Body='top'/><Piece Body='base'/></Fracture></Physics>",
                    box("wall", "Mass='12' AngularVelocity='20'", 30, "",
                        on("OnBreak", "print(orb.find('top').Enabled)")) +
                        "<Body Name='top' Position='0 -20'><Sprite Size='60 20'/></Body>"
                        "<Body Name='base' Position='0 10'><Shape Type='Polygon' Points='-30 -20, 30 -20, 30 "
                        "20, -30 20'/></Body>" +
                        ball("shot", "Position='-200 15' Velocity='400 0'")));
    CHECK(play(0.2).empty());
    CHECK_FALSE(named(runtime->world(), "top").as<Body>().enabled);
    CHECK(named(runtime->world(), "top").position ==
          Near{localFrame(named(runtime->world(), "wall"))({0, -20})});
    CHECK(play(0.3) == "true");

    const World& world = runtime->world();
    Vec2 momentum;
    for (const Element* body : allOf(world, Kind::Body)) {
        momentum += body->as<Body>().velocity * body->as<Body>().mass;
    }
    CHECK(momentum == Near{{400, 0}, 0.5});
    CHECK(named(world, "top").as<Body>().mass == Approx(4));
    CHECK(named(world, "base").as<Body>().mass == Approx(8));
    CHECK(
        std::ranges::max(world.children(named(world, "top").id), {}, &Element::order)->as<Shape>().material ==
        "Ice");
    CHECK(world.bodiesNamed("wall").empty());
    CHECK(world.settings.physics.fractures.empty());
}

TEST_CASE("Resting weight breaks nothing, and a drop does") {
    const auto masses =
        GENERATE(std::pair("1", 50), std::pair("100", 1000), std::pair("Infinity' Moment='Infinity", 1000));
    const auto survives = [&](double gap) {
        const std::string xml =
            levelXml(box("it", fmt::format("Position='100 579.3' Toughness='300' Mass='{}'", masses.first),
                         20, "Material='Stone'") +
                         box("load", fmt::format("Position='100 {}' Mass='{}'", 538.6 - gap, masses.second),
                             20, "Material='Stone'"),
                     floorShape);
        return !played(worldFrom(xml), 3).bodiesNamed("it").empty();
    };
    CHECK(survives(0));
    CHECK_FALSE(survives(100));
}

TEST_CASE("Each Type of Constraint holds as it says") {
    const auto end = [](const std::string& constraint) {
        return after(withBlock("<Physics><Constraint A='beam' B='it' " + constraint + "/></Physics>",
                               beam + ball("it", "Position='100 0' Damping='2'")),
                     12);
    };
    CHECK(end("Type='Rod' Length='150'").position == Near{{0, 150}, 2});
    CHECK(end("Type='Rope'").position == Near{{0, 100}, 2});
    CHECK(end("Type='Spring' Stiffness='10' Damping='1'").position == Near{{0, 150}, 2});
    CHECK(end("Type='Ball'").position == Near{{50, 50}, 2});
    CHECK(end("Type='Hinge' Anchor='0 0' Upper='30'").position == Near{direction(30) * 100, 4});
    CHECK(end("Type='Fixed'").position == Near{{100, 0}, 1});
}

TEST_CASE_METHOD(Scripted,
                 "A Constraint takes hold once its Body exists, and keeps it until it is released") {
    start(withBlock("<Physics><Constraint Type='Rod' A='beam' B='late'/></Physics>", beam));
    CHECK(runTest("for _, y in ipairs({80, 120}) do orb.pause(0.5) "
                  "local late = space:create('Body', {Name = 'late', Position = {0, y}}) orb.pause(0.5) "
                  "late.Name = 'other' late.Mass = 3 orb.pause(0.5) print(math.floor(late.Position.y + 0.5)) "
                  "late:release() end") == "80 | 120");
}

TEST_CASE("A world that is saved in motion keeps its Constraints as they were") {
    const std::string type =
        GENERATE("Type='Spring'", "Type='Rod'", "Type='Hinge' Upper='70'", "Type='Fixed'");
    const World world = worldFrom(
        withBlock("<Physics><Constraint A='a' B='it' " + type + "/></Physics>",
                  ball("a", "Velocity='0 -90'") + ball("it", "Position='100 0' AngularVelocity='90'")));
    CHECK(named(played(worldFrom(writeWorld(played(world, 0.7))), 0.8), "it").position ==
          Near{named(played(world, 1.5), "it").position, 1});
}

TEST_CASE_METHOD(Scripted, "A second world inherits nothing of the first's physics") {
    const std::string second =
        levelXml(beam + box("it", "Position='100 500' Velocity='90 0'", 20, "Material='Wood'"), floorShape);
    folder.write("next.world.xml", second);
    start(withBlock(
        "<Physics Capabilities='friction' Gravity='900 0' FrictionScale='9' Substeps='4' "
        "CombineElasticity='Max'>"
        "<Material Name='Wood' Friction='0'/><Pair A='Wood' B='Ground' Elasticity='2'/><Constraint "
        "Type='Rod' A='beam' B='it'/>"
        "<Fracture Body='x' Toughness='1'><Piece Body='it'/><Piece Body='beam'/></Fracture></Physics>",
        ""));
    runtime->send(Evaluate{"orb.loadWorld('next.world.xml')", {}});
    runtime->step();
    CHECK(play(2).empty());
    CHECK(writeWorld(runtime->world()) == writeWorld(played(worldFrom(second), 2)));
}

TEST_CASE("A hundred elastic boxes in a closed room keep within 1.2 times their energy for a minute") {
    Chance chance(GENERATE(1U, 2U));
    std::string boxes;
    for (int i = 0; i < 100; ++i) {
        const int row = i / 10;
        boxes += box("",
                     fmt::format("Position='{} {}' Velocity='{} {}'", 100 + i % 10 * 110, 60 + row * 60,
                                 chance.between(-200, 200), chance.between(-200, 200)),
                     15);
    }
    Runtime runtime(level(boxes, "<Shape Type='Chain' Points='0 0, 1280 0, 1280 720, 0 720, 0 0'/>"));
    const double start = energyOf(runtime.world(), 720);
    std::vector<double> ratios;
    while (runtime.seconds() < 60) {
        runtime.step();
        if (runtime.steps() % 30 == 0) {
            ratios.push_back(energyOf(runtime.world(), 720) / start);
        }
    }
    CHECK(std::ranges::max(ratios) < 1.2);
    CHECK(ratios.back() > 0.8);
}

} // namespace orb::test
