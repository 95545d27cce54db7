#include "engine/model/placement/placement.h"
#include "engine/xml/world_writer.h"
#include "tests/support/scripted.h"

namespace orb::test {

namespace {

/// A disc named "bob" on a Joint to the StaticBody.
std::string hungLoad(const std::string& body, const std::string& joint, const std::string& inJoint = {}) {
    return ball("bob", "ID='1000001' " + body) +
           fmt::format("<Joint Name='joint' BodyA='1000000' BodyB='1000001' {}>{}</Joint>", joint, inJoint);
}

Element bobAfter(const std::string& content, double seconds) {
    return named(played(level(content), seconds), "bob");
}

/// The mean time between the moments at which the bob passes a height on its way down.
double periodOf(const World& world, double height) {
    Runtime runtime(world);
    std::vector<double> times;
    for (double before = -infinity; times.size() < 4 && runtime.seconds() < 20;) {
        runtime.step();
        const double y = named(runtime.world(), "bob").position.y;
        if (std::exchange(before, y) < height && y >= height && runtime.steps() > 1) {
            times.push_back(runtime.seconds());
        }
    }
    REQUIRE(times.size() == 4);
    return (times.back() - times.front()) / 3;
}

} // namespace

TEST_CASE("A Spring's period is one over its Frequency, whatever the Mass") {
    const std::string mass = GENERATE("0.1", "40");
    const World world = level(hungLoad("Position='0 260' GravityScale='0' Mass='" + mass + "'",
                                       "Type='Spring' Length='200' Frequency='0.5' DampingRatio='0'"));
    CHECK(periodOf(world, 200) == Approx(2).epsilon(0.01));
}

TEST_CASE("A Spring Constraint's period is 2 pi root m over k") {
    World world = level("<Body Name='beam' Manual='true'/>" + ball("bob", "Position='0 200' Mass='4'"));
    world.settings.physics.constraints.push_back(
        {.type = ConstraintType::Spring, .a = "beam", .b = "bob", .stiffness = 50});
    CHECK(periodOf(world, 200 + 4 * 500 / 50.0) ==
          Approx(2 * std::numbers::pi * std::sqrt(4 / 50.0)).epsilon(0.01));
}

TEST_CASE("A motor runs at its speed, however slow, unless it is too weak") {
    for (const char* type : {"Pivot", "Wheel"}) {
        const std::string joint = fmt::format("Type='{}' MotorForce='1e6' ", type);
        CHECK(bobAfter(hungLoad("", joint + "MotorSpeed='720'"), 20).as<Body>().angle ==
              Approx(14'400).epsilon(0.001));
        CHECK(bobAfter(hungLoad("", joint + "MotorSpeed='-1'"), 5).as<Body>().angle ==
              Approx(-5).epsilon(0.01));
    }
    // The disc's Moment is 200, so a torque of 100 gives it 0.5 rad/s².
    CHECK(bobAfter(hungLoad("", "Type='Pivot' MotorSpeed='720' MotorForce='100'"), 2)
              .as<Body>()
              .angularVelocity == Approx(toDegrees(1)).epsilon(0.01));
    const std::string lift = "Type='Piston' Axis='0 -3' MotorSpeed='30' ";
    CHECK(bobAfter(hungLoad("", lift + "MotorForce='600'"), 2).as<Body>().velocity == Near{{0, -30}, 0.1});
    CHECK(bobAfter(hungLoad("", lift + "MotorForce='400'"), 2).as<Body>().velocity == Near{{0, 200}, 1});
}

TEST_CASE("Limits count from the rest angle, and Angles never wrap") {
    const std::string motor = "Type='Pivot' MotorSpeed='900' MotorForce='1e6' ";
    CHECK(bobAfter(hungLoad("Angle='730'", motor + "Upper='45'"), 1).as<Body>().angle ==
          Approx(775).margin(2.5));
    CHECK(bobAfter(hungLoad("Angle='10'", motor + "RestAngle='-20' Upper='45'"), 1).as<Body>().angle ==
          Approx(25).margin(2.5));
    CHECK(bobAfter(hungLoad("", motor + "Upper='5000'"), 8).as<Body>().angle == Approx(5000).margin(2.5));
    CHECK(bobAfter(hungLoad("", "Type='Piston' Axis='0 1' Upper='80'"), 2).position == Near{{0, 80}, 0.5});
}

TEST_CASE("Welded Bodies stay as one through many turns") {
    const World world =
        played(level(ball("a", "ID='1000001' AngularVelocity='900' Velocity='0 -100' GravityScale='0'") +
                     ball("b", "ID='1000002' Position='50 0' Angle='30' AngularVelocity='900' Velocity='0 "
                               "100' GravityScale='0'") +
                     "<Joint Type='Weld' BodyA='1000001' BodyB='1000002'/>"),
               30);
    CHECK(named(world, "a").as<Body>().angle > 4000);
    CHECK(named(world, "b").as<Body>().angle - named(world, "a").as<Body>().angle == Approx(30).margin(1));
    CHECK(localFrame(named(world, "a"))({50, 0}) == Near{named(world, "b").position, 1});
}

TEST_CASE("A Wheel sags by g over omega squared, and a Motor drives its Body to the Offset") {
    CHECK(bobAfter(hungLoad("", "Type='Wheel' Frequency='1'"), 5).position ==
          Near{{0, 500 / std::pow(2 * std::numbers::pi, 2)}, 0.2});
    const Element bob = bobAfter(
        hungLoad("Position='90000 0'",
                 "Type='Motor' Offset='90100 -50' RestAngle='90' MotorForce='1e5' MotorTorque='1e7'"),
        3);
    CHECK(bob.position == Near{{90'100, -50}, 1});
    CHECK(bob.as<Body>().angle == Approx(90).margin(1));
}

TEST_CASE_METHOD(Scripted, "A rope snaps at the load that MaxForce says, at any step rate") {
    const int substeps = GENERATE(1, 8);
    const auto holds = [&](double mass) {
        World world = level(hungLoad(fmt::format("Position='0 100' Mass='{}'", mass),
                                     "Type='Slide' Min='0' Max='100' MaxForce='5000'",
                                     on("OnBreak", "print(self.Name)")));
        world.settings.physics.substeps = substeps;
        start(writeWorld(world));
        const std::string heard = play(2);
        CHECK(heard == (allOf(runtime->world(), Kind::Joint).empty() ? "joint" : ""));
        return heard.empty();
    };
    CHECK_FALSE(holds(10.2));
    CHECK(holds(9.8));
    CHECK(runtime->strains().begin()->second == Approx(0.98).epsilon(0.01));
}

TEST_CASE_METHOD(Scripted, "A script changes a motor's speed without disturbing its Joint") {
    start(hungLoad("Position='100 0'", "Type='Pivot' Pivot='0 0' MotorForce='1e7' Upper='60'"), "");
    CHECK(runTest("for i = 1, 120 do orb.find('joint').MotorSpeed = i orb.pause(0) end").empty());
    CHECK(named(runtime->world(), "bob").position == Near{direction(60) * 100, 4});
}

} // namespace orb::test
