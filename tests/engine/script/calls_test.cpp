#include "engine/script/api.h"
#include "engine/xml/world_writer.h"
#include "tests/support/every_type.h"
#include "tests/support/scripted.h"
#include "tests/support/tiles.h"

namespace orb::test {

namespace {

/// For each call of the API, a script whose assertions hold.
const std::map<std::string, std::string> usesOfCalls{
    {"orb.find", "assert(orb.find('a') == a and not orb.find('z')) b.Name = 'a' assert(orb.find('a') == a) "
                 "a.Name = 'c' assert(orb.find('a') == b) b:release() assert(not orb.find('a'))"},
    {"orb.addConstraint", "orb.addConstraint{Type = 'Rod', A = a, B = 'b', Length = 100} orb.pause(2) "
                          "assert(near((a.Position - b.Position):length(), 100, 1)) "
                          "assert(not pcall(orb.addConstraint, {Type = 'Rod', A = a, B = a}))"},
    {"orb.setCenterOfAction",
     "orb.setCenterOfAction(1e6, 0) orb.pause(0.1) assert(a.Alive) orb.setCenterOfAction() "
     "assert(not pcall(orb.setCenterOfAction, 1))"},
    {"TileMap.getTile", "assert(map:getTile(0, 0).Material == 'Ice' and map:getTile({1, 0}).Flips == 'h' and "
                        "not map:getTile(2, 0))"},
    {"TileMap.setTile", "map:setTile(5, 5, 59, 'v') map:setTile(0, 0) assert(map:getTile(5, 5).Class == "
                        "'Spikes' and not map:getTile(0, 0))"},
    {"TileMap.setTerrain",
     "map:setTerrain(0, 5, 'Grass') map:setTerrain(1, 5, 'Grass') assert(map:getTile(0, 5).Number == 38) "
     "map:setTerrain(1, 5) assert(map:getTile(0, 5).Number == 37)"},
    {"TileMap.cellAt", "assert(map:cellAt(2999, 50) == orb.vec(-1, 1))"},
    {"TileMap.cellPosition", "assert(map:cellPosition(1, 0) == orb.vec(3072, 24))"},
    {"TileMap.cellBounds",
     "assert(map:cellBounds()) map:setTile(0, 0) map:setTile(1, 0) assert(not map:cellBounds())"},
    {"orb.behaviour", "assert(not pcall(orb.behaviour, 5))"},
    {"orb.counter", "assert(orb.counter('never') == 0)"},
    {"orb.setCounter", "orb.setCounter('keys', 2.5) assert(orb.counter('keys') == 2.5)"},
    {"orb.held", "orb.pressKey('D') orb.pause(0) assert(orb.held('right') and orb.held('D') and not "
                 "orb.held('left') and not pcall(orb.held, 'rihgt'))"},
    {"orb.pressed", "orb.pause(0) orb.pressKey('PadA') orb.pause(0) assert(orb.pressed('jump')) orb.pause(0) "
                    "assert(orb.held('jump') and not orb.pressed('jump'))"},
    {"orb.playSound", "assert(orb.playSound('sounds/coin.wav', {At = a, Loop = true}) and not "
                      "pcall(orb.playSound, 'sounds/coin.wav', {Loud = 1}))"},
    {"orb.stopSound", "local loop = orb.playSound('sounds/coin.wav', {Loop = true}) orb.stopSound(loop) "
                      "orb.stopSound(loop) assert(not pcall(orb.stopSound))"},
    {"orb.shake",
     "local before = orb.world.Camera orb.shake(20, 1) orb.pause(0.2) assert(orb.world.Camera == before)"},
    {"Element.behaviour", "assert(a:behaviour('Mover') == nil)"},
    {"Element.signal", "a:signal('Rang', b) assert(not pcall(a.signal, a))"},
    {"Element.start", "local j = space:create('Joint', {Type = 'Pivot', BodyA = a, BodyB = b, MotorForce = "
                      "9, Throttle = 0}) j:start() assert(j.Throttle == 1)"},
    {"Element.stop", "local j = space:create('Joint', {Type = 'Pivot', BodyA = a, BodyB = b, MotorForce = "
                     "9}) j:stop() assert(j.Throttle == 0)"},
    {"Element.shatter", "local j = space:create('Joint', {Type = 'Pin', BodyA = a, BodyB = b}) j:shatter() "
                        "orb.pause(0.1) assert(not j.Alive)"},
    {"Element.bounds", "local box = a:bounds() assert(near(box.left, 80) and near(box.bottom, 120))"},
    {"Element.toLayer",
     "a.Angle = 90 local p = a:toLayer({10, 0}) assert(near(p.x, 100) and near(p.y, 110))"},
    {"Element.playClip", "assert(not a:playClip('run'))"},
    {"Element.emit", "a:emit('Dust') assert(not pcall(a.emit, a, 'Dust', 'many'))"},
    {"Body.joints", "local j = space:create('Joint', {Type = 'Pin', BodyA = a, BodyB = b}) "
                    "assert(#a:joints() == 1 and b:joints()[1] == j)"},
    {"Body.probe", "assert(a:probe(a.Position, a.Position + orb.vec(0, 900)).shape.Name == 'floor')"},
    {"orb.loadedAreas", "assert(#orb.loadedAreas() == 0)"},
    {"orb.get", "assert(orb.get(a.ID) == a and not orb.get(5))"},
    {"orb.getElements", "assert(#orb.getElements('//Body[@Mass=1]') == 1) orb.getElements('//Body').Mass = 1 "
                        "assert(orb.getElements('count(//Body[@Mass=1])') == 2) a:release() "
                        "assert(orb.getElements('//Body')[1] == b) space:create('Body', {Mass = 100000}) "
                        "assert(#orb.getElements('//Body[@Mass>99999]') == 1)"},
    {"orb.withAllFlags", "local l = orb.withAllFlags('ball red') assert(#l == 1 and l[1] == a)"},
    {"orb.withAnyFlags", "assert(#orb.withAnyFlags('red ball') == 2 and #orb.withAnyFlags('re') == 0)"},
    {"orb.vec",
     "local v = orb.vec(3, 4) assert(v:length() == 5 and (2 * v - v / 1).y == 4 and -v == orb.vec(-3, -4))"},
    {"orb.run", "orb.run(function(x) got = x orb.pause(1) got = 2 end, 1) assert(got == 1) orb.pause(1.1) "
                "assert(got == 2)"},
    {"orb.pause",
     "orb.pause(0.02) assert(near(orb.time() * 60, 2)) orb.pause(0) assert(near(orb.time() * 60, 3))"},
    {"orb.time", "assert(orb.time() == 0) orb.pause(1) assert(orb.time() == 1)"},
    {"orb.keyDown", "assert(not orb.keyDown('A') and not pcall(orb.keyDown, 'Lft'))"},
    {"orb.pressKey", "orb.pressKey('A') assert(not orb.keyDown('A')) orb.pause(0) assert(orb.keyDown('A'))"},
    {"orb.releaseKey",
     "orb.pressKey('A') orb.pause(0) orb.releaseKey('A') orb.pause(0) assert(not orb.keyDown('A'))"},
    {"orb.mouse", "assert(orb.mouse() == orb.vec(0, 0))"},
    {"orb.moveMouse", "orb.moveMouse(5, 6) orb.pause(0) assert(orb.mouse() == orb.vec(5, 6))"},
    {"orb.loadWorld", "assert(not pcall(orb.loadWorld, 'none.world.xml'))"},
    {"orb.quit", "orb.quit() orb.run(function() orb.pause(0.1) error('went on') end)"},
    {"Element.getElements",
     "assert(a:getElements('Shape')[1].Name == 'a disc' and a:getElements('..')[1] == space)"},
    {"Element.create", "local c = space:create('Body', {Position = {500, 500}}) "
                       "c:create('Shape', {Type = 'Circle', Size = {10, 0}, Elasticity = 0}) orb.pause(2) "
                       "assert(near(c.Position.y, 590, 1)) assert(not pcall(c.create, c, 'Body'))"},
    {"WorldSpace.spawn", "local car = space:spawn('prefabs/car.prefab.xml', {900, 500}) assert(car[1].Name "
                         "== 'Chassis' and #car == 5) "
                         "orb.pause(2) assert(near(car[2].Position.y, 574, 1)) assert(not pcall(space.spawn, "
                         "space, 'none.prefab.xml'))"},
    {"Element.clone", "local c = a:clone() assert(c ~= a and c.Mass == 2 and c.Children[1].Size.x == 20)"},
    {"Element.release", "local disc = a.Children[1] a:release() assert(not disc.Alive and not "
                        "pcall(function() return a.Mass end))"},
    {"Element.setEventHandler",
     "n = 0 a:setEventHandler('OnUpdate', function() n = n + 1 end) orb.pause(0.5) "
     "a:setEventHandler('OnUpdate', nil) orb.pause(0.5) assert(n == 30)"},
    {"Element.move", "a:move(5, -5) assert(a.Position == orb.vec(105, 95))"},
    {"Element.moveTo",
     "local h = a:moveTo(200, 100, 1, 'In') orb.pause(0.5) assert(near(a.Position.x, 125, 1)) "
     "orb.pause(h) assert(near(a.Position.x, 200))"},
    {"Element.grow",
     "orb.pause(b.Children[1]:grow(10, 0, 0.5)) orb.pause(1) assert(near(b.Position.y, 570, 1))"},
    {"Element.rotateTo", "orb.pause(a:rotateTo(450, 0.5)) assert(near(a.Angle, 450))"},
    {"Element.fadeTo",
     "local s = a:create('Sprite') a:fadeTo(0, 1) orb.pause(0.5) assert(near(s.Color.a, 0.5))"},
    {"Body.applyForce", "a:applyForce({120, 0}) orb.pause(1) assert(near(a.Velocity.x, 1))"},
    {"Body.applyImpulse",
     "a:applyImpulse({100, 0}, {100, 90}) assert(near(a.Velocity.x, 50) and a.AngularVelocity > 0)"},
    {"Body.applyTorque",
     "a:applyTorque(a.Moment * 60) orb.pause(0) assert(near(a.AngularVelocity, math.deg(1)))"},
    {"Body.contacts", "orb.pause(0.2) local c = b:contacts() assert(#a:contacts() == 0 and #c == 1 and "
                      "c[1].shape.Name == 'floor' and near(c[1].normal.y, 1))"},
    {"WorldSpace.query",
     "assert(#space:query(80, 80, 84, 84) == 0 and space:query(0, 0, 100, 100)[1].Parent == a)"},
    {"WorldSpace.raycast",
     "local hit = space:raycast({0, 100}, {500, 100}) assert(hit.shape.Parent == a and "
     "near(hit.point.x, 80) and near(hit.normal.x, -1) and not space:raycast({0, 0}, {0, 0}))"},
    {"WorldSpace.explode", "space:explode(b.Position - {30, 0}, 200, 50) assert(b.Velocity.x > 0)"},
    {"WorldSpace.cut", "assert(space:cut(b.Position, 500) == false)"},
    {"WorldSpace.adjustGravity",
     "orb.pause(2) space:adjustGravity({0, -600}) orb.pause(1) assert(near(b.Velocity.y, -100, 2))"},
    {"WorldSpace.resetGravity",
     "space:adjustGravity({50, 0}) space:resetGravity() orb.pause(0.1) assert(b.Velocity.x == 0)"},
    {"WorldSpace.mouse",
     "orb.world.Zoom = 2 orb.moveMouse(740, 360) orb.pause(0) assert(space:mouse() == orb.vec(690, 360))"},
};

const std::string preamble =
    "a, b = orb.find('a'), orb.find('b') "
    "map = orb.find('map') function near(x, y, margin) return math.abs(x - y) < (margin or 0.01) end ";

struct TwoBalls : Scripted {
    TwoBalls() {
        start(ball("a", "Position='100 100' Mass='2' GravityScale='0' Flags='ball red'") +
                  ball("b", "Position='300 580' Flags='ball'"),
              floorShape + tileMapXml({"58 56h"}, "Position='3000 0'"));
    }
};

} // namespace

TEST_CASE("Every call of the API does what it says") {
    for (const ApiCall& call : apiCalls()) {
        const std::string name = fmt::format("{}.{}", call.owner, call.name);
        CAPTURE(name);
        REQUIRE(usesOfCalls.contains(name));
        CHECK(TwoBalls().runTest(preamble + usesOfCalls.at(name) + " print('held')") == "held");
    }
}

TEST_CASE_METHOD(TwoBalls, "Every call survives any arguments") {
    std::string calls;
    for (const ApiCall& call : apiCalls()) {
        if (call.name != "pause" && call.name != "quit" && call.name != "release" && call.name != "shatter" &&
            call.name != "loadWorld") {
            calls += fmt::format("{}.{}, ",
                                 call.owner == "orb"          ? "orb"
                                 : call.owner == "WorldSpace" ? "space"
                                 : call.owner == "TileMap"    ? "map"
                                                              : "a",
                                 call.name);
        }
    }
    CHECK(
        runTest(preamble +
                "local gone = a:clone() gone:release() "
                "local odd = {a, space, map, b.Children[1], gone, 0, -1, 1e308, 0/0, 'Body', '', {}, {1e30, "
                "0}, true} "
                "local function any() return odd[math.random(#odd + 1)] end "
                "for _, call in ipairs({" +
                calls +
                "}) do for i = 1, 60 do "
                "pcall(call, odd[i % 8 + 1], any(), any(), any()) end orb.pause(0) end print(b.Position.y == "
                "b.Position.y)") == "true");
}

TEST_CASE_METHOD(Scripted, "Every property is a field that takes back its own value") {
    const World world = worldOfEveryType();
    start(writeWorld(world));
    const std::string before = writeWorld(runtime->world());
    for (const Element& prototype : elementPrototypes()) {
        for (const PropertyInfo& property : tableOf(prototype)) {
            if (property.role != Role::Id && property.role != Role::Type && property.name != "Moment") {
                runtime->send(Evaluate{fmt::format("local e = orb.find('{0}') e.{1} = e.{1}",
                                                   typeNameOf(prototype), property.name),
                                       {}});
            }
        }
    }
    CHECK(said().empty());
    CHECK(writeWorld(runtime->world()) == before);
}

TEST_CASE_METHOD(TwoBalls, "A field refuses what a file would") {
    const auto [code, reason] = GENERATE(table<std::string, std::string>({
        {"a.Mass = 0", "Mass"},
        {"a.Position = {0/0, 0}", "Position"},
        {"a.Mas = 1", "the nearest name is Mass"},
        {"a.Position.x = 3", "set the whole property"},
        {"a.Children[1].Friction = -1", "Friction"},
        {"a.Properties.Health = 3 a.Properties.Health = 'x'", "Health"},
        {"orb.getElements('//[')", "XPath"},
    }));
    CHECK_THAT(runTest(preamble + code), Catch::StartsWith("test.lua:1: error: ") && Catch::Contains(reason));
}

TEST_CASE_METHOD(Scripted, "A OneWay Shape lets a Body up through it and then holds it") {
    start(ball("a", "Position='100 400' Velocity='0 -500'"),
          "<Shape Type='Polygon' Points='0 300, 200 300, 200 320, 0 320' OneWay='true'/>");
    play(3);
    CHECK(named(runtime->world(), "a").position == Near{{100, 280}, 1});
}

TEST_CASE_METHOD(Scripted, "A Manual Body that a script moves carries its rider") {
    start("<Body Name='lift' Manual='true'><Shape Type='Polygon' Points='-90 0, 90 0, 90 20, -90 20' "
          "Friction='1'/></Body>" +
              ball("a", "Position='0 -20' Moment='Infinity'"),
          "");
    CHECK(runTest("orb.pause(1) orb.pause(orb.find('lift'):moveTo(300, -100, 3, 'InOut')) orb.pause(0.5)")
              .empty());
    CHECK(named(runtime->world(), "a").position == Near{{300, -120}, 2});
}

} // namespace orb::test
