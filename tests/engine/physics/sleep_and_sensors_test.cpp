#include "tests/support/terrain.h"

namespace orb::test {

namespace {

const std::string zeroGravity = "Gravity='0 0'";
const std::string sleeper = "<Body Name='it' Position='400 590'><Shape Name='skin' Type='Circle' Size='10 0' "
                            "Material='Wood'/></Body>";
const std::string counting = R"(local ins, outs = 0, 0
    gate:setEventHandler("OnCollide", function() ins = ins + 1 end)
    gate:setEventHandler("OnSeparate", function() outs = outs + 1 end) )";

std::string shot(const std::string& attributes) {
    return "<Body Name='shot' " + attributes + "><Shape Type='Circle' Size='4 0'/></Body>";
}

} // namespace

TEST_CASE("A sleeping Body takes in any change") {
    const auto [change, seconds, height] = GENERATE(table<std::string, double, double>({
        {"skin.Material = 'Rubber' it.Velocity = {0, -400}", 0.5, 454.5},
        {"it.Mass = 2 it.Position = {400, 200}", 5, 590},
        {"orb.pause(skin:grow(30, 0, 1))", 2, 560},
        {"skin.Size = {5, 0}", 2, 595},
        {"skin.CollisionLayers = {2}", 1, 844},
        {"skin:release()", 1, 844},
        {"it = it:clone() it.Position = {700, 100}", 5, 590},
        {"local old = it it = old:clone() old:release() floor:move(0, 50)", 3, 640},
        {"it:create('Shape', {Type = 'Circle', Size = {20, 0}, Elasticity = 0})", 2, 580},
        {"space:create('Body', {Position = {400, 605}, Mass = math.huge, Moment = math.huge})"
         ":create('Shape', {Type = 'Polygon', Points = {{-50, -10}, {50, -10}, {50, 10}, {-50, 10}}})",
         2, 585},
    }));
    CAPTURE(change);
    CHECK(numberFrom(fmt::format("orb.pause(3) assert(it.Asleep) {} orb.pause({}) print(it.Position.y)",
                                 change, seconds),
                     sleeper, floorShape) == Approx(height).margin(0.6));
}

TEST_CASE("A Body that is put to sleep stays so until something changes it") {
    CHECK(printedBy("orb.pause(1) it.Name = 'other' orb.pause(1) print(it.Position.y) it.Mass = 3 "
                    "orb.pause(1) print(it.Position.y > 200)",
                    square("it", "Asleep='true'", 20)) == "0 | true");
}

TEST_CASE("Slow motion does not fall asleep") {
    const auto [attributes, measure, expected] = GENERATE(table<std::string, std::string, double>({
        {"AngularVelocity='1.5'", "Angle", 90},
        {"Mass='Infinity' AngularVelocity='0.2'", "Angle", 12},
        {"Velocity='0.1 0'", "Position.x", 6},
    }));
    CHECK(numberFrom("orb.pause(60) print(it." + measure + ")", square("it", attributes, 20), "",
                     zeroGravity) == Approx(expected).epsilon(0.001));
}

TEST_CASE("A Sensor that is put on a sleeper notices it") {
    const std::string sensor = slab(-20, -20, 20, 20, "Name='gate' Sensor='true'");
    const std::string holder =
        GENERATE(as<std::string>(), "Mass='Infinity' Moment='Infinity'", "Manual='true'", "GravityScale='0'");
    CHECK(printedBy(counting + "orb.pause(3) holder.Position = {400, 570} orb.pause(2) print(ins, outs)",
                    sleeper + "<Body Name='holder' " + holder + ">" + sensor + "</Body>",
                    floorShape) == "1\t0");
}

TEST_CASE("A Sensor reports each crossing of a Body at any speed") {
    const std::string gate = GENERATE(
        slab(496, 0, 504, 600, "Name='gate' Sensor='true'"),
        std::string("<Shape Name='gate' Type='Segment' Position='500 0' Size='500 600' Sensor='true'/>"));
    const std::string kind = GENERATE(as<std::string>(), "", "Manual='true'");
    CHECK(printedBy(counting + R"(for _, speed in ipairs{600, 1200, 3000, 50000} do
                                    for start = 0, 9 do shot.Position = {300 + start * 5, 300} shot.Velocity = {speed, 0} orb.pause(0.7) end
                                  end print(ins, outs))",
                    shot("Position='300 300' " + kind), gate, zeroGravity) == "40\t40");
}

TEST_CASE("A Sensor that a Body passes on its way to a bounce reports it") {
    CHECK(printedBy(counting + "orb.pause(1) print(ins, outs)", shot("Position='486 300' Velocity='2400 0'"),
                    slab(496, 0, 498, 600, "Name='gate' Sensor='true'") + slab(510, 0, 600, 600),
                    zeroGravity) == "1\t1");
}

TEST_CASE("A gradual move crosses what lies between, and setting a Position does not") {
    const std::string blade = slab(-1, -50, 1, 50, "Name='gate' Sensor='true'");
    const std::string holder =
        GENERATE(as<std::string>(), "Mass='Infinity' Moment='Infinity'", "Manual='true'", "");
    const std::string mover = GENERATE(as<std::string>(), "gate.Parent", "gate");
    CAPTURE(holder, mover);
    CHECK(printedBy(counting + "local it = " + mover + R"( orb.pause(2)
                       it.Position = {70, 0} orb.pause(0.1) it.Position = {0, 0} orb.pause(0.1) print(ins, outs)
                       orb.pause(it:moveTo(700, 0, 0.1)) orb.pause(0.1) print(ins, outs))",
                    shot("Position='35 0'") + "<Body " + holder + ">" + blade + "</Body>", "",
                    zeroGravity) == "0\t0 | 1\t1");
}

TEST_CASE("A Manual Body tells its speed while it is being moved, and none after") {
    CHECK(printedBy(R"(lift:moveTo(400, 0, 2) lift:rotateTo(90, 2) orb.pause(1)
                       print(("%.0f %.0f"):format(lift.Velocity.x, lift.AngularVelocity))
                       lift.Children[1].Material = "Ice" orb.pause(3) print(lift.Velocity.x, ("%.1f"):format(lift.Position.x)))",
                    square("lift", "Manual='true'", 20)) == "200 45 | 0\t400.0");
}

} // namespace orb::test
