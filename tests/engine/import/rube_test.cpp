#include "engine/model/placement/placement.h"
#include "tests/support/importing.h"

namespace orb::test {

namespace {

const std::string disc = R"("fixture": [{"circle": {"center": 0, "radius": 0.5}}])";

std::string scene(const std::string& bodies, const std::string& more = {}) {
    return fmt::format(R"({{"gravity": {{"x": 0, "y": -10}}, "body": [{}] {} }})", bodies,
                       more.empty() ? "" : ',' + more);
}

struct Rube : Importing {
    const World& take(const std::string& json) { return import("scene.json", json); }

    /// Between ground at the origin and a ball of 2 kg at (2, 1) m.
    const Joint& joint(const std::string& fields) {
        take(scene(
            R"({"type": 0}, {"type": 2, "awake": true, "massData-mass": 2, "massData-I": 1, "position": {"x": 2, "y": 1}})",
            R"("joint": [{"name": "it", "bodyA": 0, "bodyB": 1, )" + fields + "}]"));
        return named(world(), "it").as<Joint>();
    }
};

} // namespace

TEST_CASE_METHOD(Rube, "A R.U.B.E body has its origin at its centre of mass, in pixels with Y down") {
    const World& world = take(scene(
        R"({"name": "it", "type": 2, "position": {"x": "41200000", "y": 2}, "angle": 1.57079632679, "linearVelocity": {"x": 1, "y": 1},
        "massData-mass": 4, "massData-center": {"x": 1, "y": 0}, "massData-I": 6, "bullet": true, "gravityScale": 0.5,
        "fixture": [{"name": "disc", "friction": 0.2, "restitution": 0.5, "circle": {"center": {"x": 1, "y": 0}, "radius": 0.5}}]})"));
    const Element& body = named(world, "it");
    CHECK(body.position == Near{{500, -150}});
    CHECK(body.as<Body>() == Body{.angle = -90,
                                  .mass = 4,
                                  .moment = 5000,
                                  .autoMoment = false,
                                  .bullet = true,
                                  .asleep = true,
                                  .velocity = {50, -50},
                                  .gravityScale = 0.5});
    CHECK(named(world, "disc").position == Vec2{});
    CHECK(named(world, "disc").as<Shape>().friction == 0.2);
    CHECK(world.settings.physics.gravity == Vec2{0, 500});
    CHECK(world.settings.physics.combineElasticity == Combine::Max);
}

TEST_CASE_METHOD(Rube, "R.U.B.E's static and kinematic bodies, and one with no stored mass") {
    const World& world = take(scene(
        R"({"name": "still"}, {"name": "driven", "type": 1, "angularVelocity": 1}, {"name": "dense", "type": 2, "fixedRotation": true,
        "fixture": [{"density": 3, "polygon": {"vertices": {"x": [0, 2, 2, 0], "y": [0, 0, 1, 1]}}}]})"));
    CHECK_FALSE(named(world, "still").as<Body>().isDynamic());
    CHECK(named(world, "driven").as<Body>().manual);
    CHECK(named(world, "dense").as<Body>().mass == Approx(6));
    CHECK(named(world, "dense").as<Body>().moment == infinity);
    CHECK(named(world, "dense").position == Near{{50, -25}});
}

TEST_CASE_METHOD(Rube, "R.U.B.E's edges and chains and filters") {
    const World& world = take(scene(
        R"({"fixture": [{"name": "edge", "filter-categoryBits": 0, "sensor": true, "edge": {"vertex1": 0, "vertex2": {"x": 1, "y": 1}}},
        {"name": "loop", "filter-categoryBits": 2, "filter-maskBits": 5, "filter-groupIndex": -3, "chain": {"vertices": {"x": [0, 1, 1, 0], "y": [0, 0, 1, 0]}}}]})",
        R"("collisionbitplanes": {"names": ["bitplane1", "Enemies"]})"));
    CHECK(named(world, "edge").size == Vec2{50, -50});
    CHECK(named(world, "edge").as<Shape>().collisionLayers == LayerSet{});
    const auto& loop = named(world, "loop").as<Shape>();
    CHECK(loop.points.size() == 4);
    CHECK(std::tuple(loop.collisionLayers.bits, loop.collisionMask->bits, loop.collisionGroup) ==
          std::tuple(2U, 5U, 3));
    CHECK(world.settings.physics.collisionLayers == std::vector<CollisionLayer>{{2, "Enemies"}});
}

TEST_CASE_METHOD(Rube, "A sleeper that is near something starts awake") {
    const World& world = take(scene(fmt::format(
        R"({{{0}}}, {{"name": "near", "type": 2, "position": {{"y": 1.1}}, {0}}}, {{"name": "far", "type": 2, "position": {{"y": 9}}, {0}}})",
        disc)));
    CHECK_FALSE(named(world, "near").as<Body>().asleep);
    CHECK(named(world, "far").as<Body>().asleep);
}

TEST_CASE_METHOD(Rube, "Each of R.U.B.E's eight joints has its like") {
    Joint made = joint(
        R"("type": "revolute", "anchorA": {"x": 2, "y": 1.2}, "enableLimit": true, "lowerLimit": -0.5, "upperLimit": 1, "enableMotor": true, "motorSpeed": 2, "maxMotorTorque": 3)");
    CHECK(std::tuple(made.pivot, made.gap, made.motorForce, made.collide) ==
          std::tuple(Vec2{100, -60}, Vec2{0, 10}, 7500, false));
    CHECK(std::tuple(made.lower, made.upper, made.motorSpeed) == std::tuple(-57.2958, 28.6479, -114.5916));
    CHECK(joint(R"("type": "distance", "length": 3)").length == 150);
    made = joint(
        R"("type": "distance", "length": 3, "frequency": 4, "dampingRatio": 0.5, "collideConnected": true)");
    CHECK(std::tuple(made.type, made.restLength, made.frequency, made.dampingRatio, made.collide) ==
          std::tuple(JointType::Spring, 150, 4, 0.5, true));
    CHECK(joint(R"("type": "rope", "maxLength": 4)").max == 200);
    made = joint(
        R"("type": "wheel", "localAxisA": {"x": 0, "y": 1}, "springFrequency": 5, "motorSpeed": 1, "maxMotorTorque": 2)");
    CHECK(std::tuple(made.axis, made.frequency, made.motorForce) == std::tuple(Vec2{0, -1}, 5, 0));
    CHECK(named(world(), "it").properties.at(0).value == Value(5000.0));
    made = joint(
        R"("type": "prismatic", "localAxis1": {"x": 2, "y": 0}, "enableLimit": true, "upperLimit": 1, "enableMotor": true, "motorSpeed": 2, "maxMotorForce": 3)");
    CHECK(std::tuple(made.axis, made.lower, made.upper, made.motorSpeed, made.motorForce) ==
          std::tuple(Vec2{1, 0}, 0, 50, 100, 150));
    CHECK(joint(R"("type": "weld", "refAngle": 1)").restAngle == -57.2958);
    made = joint(
        R"("type": "motor", "anchorA": {"x": 1, "y": 1}, "maxForce": 2, "maxTorque": 1, "correctionFactor": 0.5)");
    CHECK(std::tuple(made.offset, made.motorForce, made.motorTorque, made.correction) ==
          std::tuple(Vec2{50, -50}, 100, 2500, 0.5));
    made = joint(
        R"("type": "friction", "maxForce": 2, "anchorA": {"x": 1, "y": 1}, "anchorB": {"x": 2, "y": 0})");
    CHECK(std::tuple(made.offset, made.grip, made.correction) == std::tuple(Vec2{50, -50}, Vec2{100, 0}, 0));
}

TEST_CASE_METHOD(Rube, "R.U.B.E's images and custom properties") {
    const World& world = take(scene(
        R"({"name": "it", "customProperties": [{"name": "n", "int": 3}, {"name": "s", "string": "<b>\u0001"}, {"name": "b", "bool": false},
        {"name": "v", "vec2": {"x": 1, "y": 2}}, {"name": "c", "color": [255, 0, 0, 255]}]})",
        R"("image": [{"name": "there", "body": 0, "file": "art\\sheet.png", "scale": 2, "aspectScale": 1.5, "flip": true, "opacity": 0.5, "renderOrder": 7},
        {"name": "gone", "body": -1, "file": "gone.png", "scale": 1, "corners": {"x": [0, 3, 3, 0], "y": [0, 0, 1, 1]}}])"));
    const Element& there = named(world, "there");
    CHECK(there.size == Vec2{150, 100});
    CHECK(there.as<Sprite>() == Sprite{.depth = 7,
                                       .color = {1, 1, 1, 0.5},
                                       .texture = "../art/sheet.png",

                                       .flipHorizontal = true});
    CHECK(named(world, "gone").size == Vec2{150, 50});
    std::vector<Value> values;
    std::ranges::transform(named(world, "it").properties, std::back_inserter(values), &CustomProperty::value);
    CHECK((values == std::vector<Value>{3.0, std::string("<b>?"), false, Vec2{1, 2}, Color{1, 0, 0, 1}}));
}

TEST_CASE_METHOD(Rube, "What a R.U.B.E scene loses is listed by name") {
    take(scene(
        R"({"fixture": [{"name": "flat", "polygon": {"vertices": {"x": [0, 1, 2], "y": [0, 0, 0]}}}, {"name": "friendly", "filter-groupIndex": 1, "circle": {"radius": 1}}]}, {"type": 2})",
        R"("joint": [{"name": "cogs", "type": "gear", "bodyB": 1}])"));
    CHECK_THAT(warnings(), Catch::Contains("a gear joint: joint[0] \"cogs\"") &&
                               Catch::Contains("\"flat\"") && Catch::Contains("\"friendly\""));
}

TEST_CASE_METHOD(Rube, "A file that is no sound R.U.B.E scene is refused, with the place") {
    const auto [bytes, reason] = GENERATE(table<std::string, std::string>({
        {"", "none of the formats"},
        {"{\"body\": [\n{", "line 2"},
        {R"({"metaworld": {}})", "Export Scene"},
        {R"({"tilewidth": 1})", "tileheight"},
        {R"({"name": "package"})", "not a R.U.B.E scene"},
        {scene(R"({"angle": "7fc00000"})"), "body[0].angle"},
        {scene(R"({"position": {"x": 1e30}})"), "body[0]"},
        {scene("{}", R"("joint": [{"type": "rope", "bodyB": 5}])"), "no body 5"},
        {"{\"body\": " + std::string(100'000, '[') + std::string(100'000, ']') + "}", "body[0]"},
    }));
    CHECK_THAT(refusalOf("scene.json", bytes), Catch::Contains(reason));
}

} // namespace orb::test
