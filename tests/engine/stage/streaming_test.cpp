#include "engine/model/world/tree.h"
#include "tests/support/scripted.h"
#include "tests/support/shipping.h"

namespace orb::test {

namespace {

struct Streamed : Scripted {
    /// `go` moves the centre of action, and waits until the Areas have followed.
    std::string check(const std::string& code) {
        return runTest("function go(x) orb.setCenterOfAction(x, 0) orb.pause(2 / 60) end "
                       "function near(a, b, margin) return math.abs(a - b) <= margin end " +
                       code);
    }
};

std::string crate(const std::string& name, const std::string& attributes, double friction = 1) {
    return fmt::format("<Body Name='{}' {}><Shape Type='Polygon' Points='-20 -20, 20 -20, 20 20, -20 20' "
                       "Friction='{}' Elasticity='0'/></Body>",
                       name, attributes, friction);
}

} // namespace

TEST_CASE_METHOD(Streamed, "Only the Areas in range are loaded and they keep what has become of them") {
    start(stripXml(ball("a", "Position='500 80'") + ball("b", "Position='1500 80'") +
                       ball("far", "Position='30500 80'"),
                   "", "<Area X='30' Y='0'><Property Name='Music' Type='Text' Value='caves'/></Area>"));
    CHECK(check(R"(
        local a, b = orb.find('a'), orb.find('b')
        assert(not orb.find('far') and orb.find('floor2000') and not orb.find('floor3000'))
        a:move(77, 0) a.Name = 'moved' b:release() orb.find('floor0').Friction = 0.5
        local made = space:create('Body', {Name = 'made', Position = orb.vec(900, -300), GravityScale = 0})
        go(30500)
        assert(not a.Alive and not made.Alive and not orb.get(1000001) and #orb.getElements('//Body') == 1)
        assert(select(2, pcall(function() return a.Mass end)):find('streamed out'))
        local areas = orb.loadedAreas()
        assert(#areas == 5 and areas[1].X == 28 and areas[3].Space == space and areas[3].Properties.Music == 'caves')
        go(500)
        assert(orb.find('moved') == a and near(a.Position.x, 577, 0.1) and not b.Alive and made.Alive)
        assert(orb.find('floor0').Friction == 0.5 and not orb.find('b') and not orb.find('far'))
        assert(not pcall(function() orb.world.AreaSize = 500 end) and not pcall(function() orb.world.ActionRange = 0 end))
        orb.world.ActionRange = 1e8 go(500)
        assert(orb.find('far')))") == "");
}

TEST_CASE_METHOD(Streamed, "Handlers outlast streaming and OnLoad and OnUnload tell of it") {
    folder.write("count.lua", "local n = 0 return function(self) n = n + 1 print('load', n) end");
    start(stripXml(
        ball("a", "Position='500 80'",
             "<Event Name='OnLoad' File='count.lua'/>" + on("OnUnload", "print('unload', self.Name)") +
                 on("OnKey", "print('dropped')")) +
        ball("b", "Position='900 80'", on("OnLoad", "while true do orb.pause(0) self.Mass = 2 end"))));
    CHECK(check(R"(
        local a, steps = orb.find('a'), 0
        a:setEventHandler('OnKey', nil)
        a:setEventHandler('OnUpdate', function() steps = steps + 1 end)
        go(20000) steps = 0 orb.pause(0.1) assert(steps == 0)
        go(500) orb.pressKey('A') orb.pause(0.1) assert(steps > 0))") == "load\t1 | unload\ta | load\t2");
}

TEST_CASE_METHOD(Streamed, "Joined Bodies come and go together and keep their lengths") {
    const std::string rod = "<Joint Type='Pin' BodyA='1000011' BodyB='1000012'/>";
    const std::string rope = "<Physics><Constraint Type='Rope' A='a' B='b'/></Physics>";
    const bool isJoint = GENERATE(true, false);
    start(stripXml(crate("a", "ID='1000011' Position='500 80'") +
                       crate("b", "ID='1000012' Position='9500 80'") + (isJoint ? rod : ""),
                   "", isJoint ? "" : rope));
    CHECK(check(R"(
        local a, b = orb.find('a'), orb.find('b')
        orb.pause(1)
        assert(near(b.Position.y, 80, 1) and orb.find('floor9000') and not orb.find('floor7000'))
        go(5000) assert(a.Alive and b.Alive)
        a:move(100, 0) orb.pause(0.5)
        go(30000) assert(not a.Alive and not b.Alive and not orb.find('floor9000'))
        go(9500) assert(a.Alive and b.Alive)
        a:move(-300, 0) orb.pause(2)
        assert(near(b.Position.x - a.Position.x, 9000, 2), b.Position.x - a.Position.x))") == "");
}

TEST_CASE_METHOD(Streamed, "A Fracture still breaks after it has been away") {
    start(stripXml(crate("whole", "Position='20500 80'") + crate("left", "Position='20490 80'") +
                       crate("right", "Position='20510 80'"),
                   "",
                   "<Physics><Fracture Body='whole' Toughness='300'><Piece Body='left'/><Piece "
                   "Body='right'/></Fracture></Physics>"));
    CHECK(check(R"(
        go(20500) local whole, left = orb.find('whole'), orb.find('left')
        assert(not left.Enabled)
        whole.Position = orb.vec(30500, -300) go(20500)
        assert(not whole.Alive and not left.Alive and orb.getElements('count(//Piece)') == 2)
        go(30500) orb.pause(2)
        assert(not whole.Alive and left.Enabled and near(left.Position.x, 30500, 300)))") == "");
}

TEST_CASE_METHOD(Streamed, "A long Shape is present while any of its Areas is") {
    start(stripXml("", "<Shape Name='long' Type='Segment' Position='-9000000 -50' Size='10000 -50'/>"));
    CHECK(check("local long = orb.find('long') go(-8999000) assert(long.Alive) go(10900) assert(long.Alive) "
                "go(13000) assert(not long.Alive)") == "");
}

TEST_CASE_METHOD(Streamed, "Nothing falls through what is not loaded") {
    // The pile's top is in range, and its foot and its ground are in the Area below.
    const std::string pile = "<Body Name='foot' Position='500 2040' Mass='9'><Shape Type='Polygon' "
                             "Points='-20 -20, 20 -20, 20 20, -20 20' Elasticity='0'/></Body>" +
                             crate("top", "Position='500 1999'");
    start(stripXml(crate("slider", "Position='2500 79.3' Velocity='900 0'", 0) + pile,
                   "<Shape Type='Segment' Position='400 2060' Size='600 2060' Elasticity='0'/>"));
    CHECK(check(R"(
        local slider, top = orb.find('slider'), orb.find('top')
        orb.pause(2)
        assert(not slider.Alive and near(top.Position.y, 1999.5, 1) and orb.find('foot').Position.y == 2040)
        go(3500)
        assert(near(slider.Position.x, 3060, 60) and near(slider.Position.y, 80, 0.3))
        orb.pause(2) -- Across the seams of Shapes that came in one by one.
        assert(near(slider.Velocity.x, 900, 0.01) and near(slider.Angle, 0, 0.1), slider.Velocity.x))") ==
          "");
}

TEST_CASE_METHOD(Streamed, "The CameraTarget is never away and Areas follow the view") {
    start(stripXml(ball("hero", "ID='1000009' Position='30500 80'"), "", "", "CameraTarget='1000009'"));
    CHECK(check(R"(
        local hero = orb.find('hero')
        orb.pause(3) assert(near(hero.Position.y, 80, 1) and not orb.find('floor0') and orb.find('floor29000'))
        go(500) orb.pause(1) assert(hero.Alive and near(hero.Position.y, 80, 1) and not orb.find('floor29000'))
        orb.setCenterOfAction() orb.pause(0.1) assert(orb.find('floor29000')))") == "");
}

TEST_CASE_METHOD(Streamed, "New IDs avoid those that are away and document order holds") {
    start(stripXml(ball("x", "Position='9500 80'") + ball("y", "Position='500 80'") +
                   ball("z", "Position='4500 80'")));
    CHECK(check(R"(
        assert(#orb.getElements('//Body') == 1)
        assert(space:create('Body', {Name = 'new', GravityScale = 0}).ID == 1000004)
        orb.world.ActionRange = 20000 go(500)
        for i, name in ipairs{'x', 'y', 'z', 'new'} do
            assert(orb.getElements('string(//Body[' .. i .. ']/@Name)') == name)
        end)") == "");
}

TEST_CASE("A streamed world is as accurate 50 km out as at the origin") {
    const auto travelAt = [](double x) {
        Scripted run;
        run.start(stripXml(
            ball("slow", fmt::format("Position='{} -300' GravityScale='0' Velocity='3 0'", x)) +
            ball("bob", fmt::format("ID='1000009' Position='{} -600'", x + 100)) +
            fmt::format("<Joint Type='Pin' BodyA='1000000' BodyB='1000009' Position='{} -600'/>", x)));
        CHECK(run.runTest(fmt::format("orb.setCenterOfAction(20000, 0) orb.pause(0.5) "
                                      "orb.setCenterOfAction({}, 0) orb.pause(5)",
                                      x))
                  .empty());
        const World& world = run.runtime->world();
        return std::pair(named(world, "slow").position.x - x, named(world, "bob").position - Vec2{x, 0});
    };
    const auto [nearTravel, nearBob] = travelAt(0);
    const auto [farTravel, farBob] = travelAt(2'500'000);
    CHECK(nearTravel == Approx(15).margin(0.2));
    CHECK(farTravel == Approx(nearTravel).margin(0.02));
    CHECK(farBob == Near{nearBob, 0.1});
}

TEST_CASE_METHOD(Streamed, "A Body crosses 50 km of one Shape at an even speed as the origin follows it") {
    start("<World ActionRange='2000' CameraTarget='1000009' CameraLag='0'><Physics "
          "Substeps='16'/><Layer><WorldSpace><StaticBody>"
          "<Shape Type='Chain' Points='-100 100, 1000000 100, 2499000 100, 2600000 100' "
          "Elasticity='0'/></StaticBody>" +
          crate("sled", "ID='1000009' Position='0 79.25' Velocity='90000 0'", 0) +
          "</WorldSpace></Layer></World>");
    CHECK(play(28).empty());
    CHECK(named(runtime->world(), "sled").position == Near{{2'520'000, 79.25}, 5});
    const double before = named(runtime->world(), "sled").position.x;
    runtime->send(Evaluate{"orb.find('sled').Velocity = orb.vec(20, 0)"});
    CHECK(play(1).empty());
    CHECK(named(runtime->world(), "sled").position.x - before == Approx(20).margin(0.2));
}

TEST_CASE_METHOD(Streamed, "No order of visits loses or repeats an Element") {
    Chance chance(6);
    std::string content;
    for (int i = 0; i < 80; ++i) {
        content +=
            ball(fmt::format("b{}", i), fmt::format("ID='{}' Position='{} 0' Velocity='{} 0'", 1'000'100 + i,
                                                    12'000 + i * 200, chance.between(-900, 900)));
        if (i > 0 && chance.oneIn(3)) {
            content +=
                fmt::format("<Joint Type='Slide' BodyA='{}' BodyB='{}'/>", 1'000'099 + i, 1'000'100 + i);
        }
    }
    const std::size_t count = worldFrom(stripXml(content)).size();
    start(stripXml(content));
    for (int visit = 0; visit < 60; ++visit) {
        runtime->send(CentreOfAction{chance.in({10'000, -1000, 30'000, 1000})});
        REQUIRE(play(chance.between(0.02, 0.3)).empty());
        const World whole = runtime->stage().wholeWorld().value();
        REQUIRE(whole.size() == count);
        for (const Element* body : allOf(whole, Kind::Body)) {
            REQUIRE(body->position.y < 90);
        }
    }
}

TEST_CASE("A moving Body far out is a warning only where nothing streams") {
    const auto problemsOf = [](const std::string& attributes) {
        return checkWorld(worldFrom("<World " + attributes +
                                    "><Layer><WorldSpace><Body Position='100001 0'/><Body Position='-3e5 0' "
                                    "Mass='inf' Moment='inf'/></WorldSpace></Layer></World>"),
                          {});
    };
    REQUIRE(problemsOf("").size() == 1);
    CHECK_THAT(problemsOf("").front().message,
               Catch::Contains("this Body is beyond 100,000 px") && Catch::Contains("ActionRange"));
    CHECK(problemsOf("ActionRange='1'").empty());
}

} // namespace orb::test
