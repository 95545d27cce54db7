#include "tests/support/scripted.h"

namespace orb::test {

using Catch::Contains;

TEST_CASE_METHOD(Scripted, "OnLoad runs in document order once all exists, and OnUnload at the end") {
    start(ball("a", "", on("OnLoad", "print('a', orb.find('b').Name)"), on("OnLoad", "print('disc')")) +
              ball("b", "Position='99 0'", on("OnLoad", "print('b')") + on("OnUnload", "print('bye')")),
          "");
    CHECK(said() == "a\tb | disc | b");
    runtime->end();
    CHECK(said() == "bye");
}

TEST_CASE_METHOD(Scripted, "A step is input, coroutines, OnUpdate, physics and then its events") {
    start(ball("a", "Position='100 581'",
               on("OnKey", "print(key, down)") + on("OnUpdate", "print('update', dt == 1 / 60)") +
                   on("OnLoad", "coroutine.yield() print('resumed')"),
               on("OnCollide", "print('hit')")),
          floorShape);
    runtime->send(KeyChange{"Left", true});
    CHECK(play(2 / 60.0) == "Left\ttrue | update\ttrue | hit | resumed | update\ttrue");
}

TEST_CASE_METHOD(Scripted, "OnCollide and OnSeparate come once however many pieces touch") {
    start("<Body Name='comb' Position='300 560'><Shape Type='Polygon' Elasticity='0' "
          "Points='-60 -20, 60 -20, 60 20, 40 20, 40 0, -40 0, -40 20, -60 20'>" +
              on("OnCollide",
                 "print(other.Name, contact.normal.y > 0.99, math.abs(contact.point.y - 600) < 2, "
                 "contact.impulse > 100)") +
              on("OnSeparate", "print('left', other.Name)") + "</Shape></Body>",
          floorShape);
    CHECK(play(1) == "floor\ttrue\ttrue\ttrue");
    CHECK(runTest("orb.find('comb').Velocity = {0, -300} orb.pause(0.2)") == "left\tfloor");
}

TEST_CASE_METHOD(Scripted, "A Sensor notices a Manual Body") {
    start(ball("a", "Manual='true' Velocity='100 0'"),
          "<Shape Type='Circle' Position='100 0' Size='10 0' Sensor='true'>" +
              on("OnCollide", "print('in')") + on("OnSeparate", "print('out')") + "</Shape>");
    CHECK(play(0.5).empty());
    CHECK(play(1.5) == "in | out");
}

TEST_CASE_METHOD(Scripted, "OnLeaveBounds finds the Body disabled and can bring it back") {
    start(ball("a", "",
               on("OnLeaveBounds",
                  "print(self.Enabled) self.Position = {0, 0} self.Velocity = {0, 0} self.Enabled = true")),
          "", "Bounds='-100 -100 100 100'");
    CHECK(play(1.5) == "false | false");
}

TEST_CASE_METHOD(Scripted, "OnSize comes once for a gradual change") {
    start("", "<Sprite Name='s' Size='10 10'>" + on("OnSize", "print('sized')") + "</Sprite>");
    CHECK(runTest(
              "local s = orb.find('s') orb.pause(s:grow(10, 0, 1)) print(s.Size.x) s.Size = s.Size s.Size = "
              "{1, 1}") == "sized | 20 | sized");
}

TEST_CASE_METHOD(Scripted, "OnClick goes to the front Sprite under the pointer") {
    const auto button = [](const std::string& name) {
        return "<Sprite Position='100 100' Size='50 50'>" +
               on("OnClick", "print('" + name + "', point.x == 110)") + "</Sprite>";
    };
    start("", button("back") + button("front"));
    CHECK(runTest("for _, x in ipairs({300, 110}) do orb.moveMouse(x, 100) orb.pressKey('MouseLeft') "
                  "orb.releaseKey('MouseLeft') orb.pause(0.1) end") == "front\ttrue");
}

TEST_CASE_METHOD(Scripted, "Any handler can release anything") {
    const std::string event(GENERATE(from_range(eventNames)));
    const std::string victims =
        GENERATE("//Body", "//Shape", "//Sprite", "//Joint", "//Body[2]", "//Body|//Shape|//Joint|//Sprite");
    CAPTURE(event, victims);

    const auto handler = [&](Kind kind) {
        const auto index = std::ranges::find(eventNames, event) - eventNames.begin();
        return receives(kind, static_cast<EventKind>(index))
                   ? on(event, "ran = true orb.getElements('" + victims + "'):release()")
                   : "";
    };
    const std::string sprite = "<Sprite Size='900 900'>" + handler(Kind::Sprite) + "</Sprite>";
    start(ball("a", "ID='1000001' Position='100 570' Toughness='1'", handler(Kind::Body),
               handler(Kind::Shape) + sprite) +
              ball("b", "ID='1000002' Position='130 560' Velocity='0 -900'", handler(Kind::Body),
                   handler(Kind::Shape)) +
              "<Joint Type='Slide' BodyA='1000001' BodyB='1000002' Min='0' Max='900'>" +
              handler(Kind::Joint) + "</Joint>",
          floorShape + sprite, "Bounds='0 400 2000 800'");
    CHECK(runTest(
              "orb.pressKey('MouseLeft') orb.pause(0.5) orb.getElements('//Sprite'):grow(1, 1) orb.pause(0) "
              "if not ran then orb.getElements('//Sprite'):release() end "
              "print(ran, #orb.getElements('" +
              victims + "'))") == "true\t0");
}

TEST_CASE_METHOD(Scripted, "Releasing an Element drops its queued events") {
    start(ball("a", "Position='100 581'", "", on("OnCollide", "orb.find('b'):release() print('a')")) +
              ball("b", "Position='200 581'", "", on("OnCollide", "print('b')")),
          floorShape);
    CHECK(play(1) == "a");
}

TEST_CASE_METHOD(Scripted, "An error names the file and the line and the Element") {
    start(ball("a", "ID='1000001'", "\n" + on("OnLoad", "\nlocal x = nil + 1")), "");
    CHECK_THAT(said(), Contains("a.world.xml:3: error:") && Contains("1000001") && Contains("arithmetic"));
}

TEST_CASE_METHOD(Scripted, "A file's handler and a module are replaced in a run") {
    folder.write("tick.lua", "local m = require('m') return function() print('old', m.say()) end");
    const fs::path module =
        folder.write("m.lua", "local m = {n = 0} function m.say() m.n = m.n + 1 return m.n end return m");
    start(ball("a", "", "<Event Name='OnUpdate' File='tick.lua'/>"), "");
    CHECK(play(1 / 60.0) == "old\t1");
    runtime->send(Reload{
        folder.write("tick.lua", "local m = require('m') return function() print('new', m.say()) end")});
    runtime->send(Reload{
        folder.write(module, "local m = {n = 0} function m.say() m.n = m.n + 10 return m.n end return m")});
    CHECK(play(1 / 60.0) == "new\t11");
}

TEST_CASE_METHOD(Scripted, "loadWorld keeps globals and time, and none of the physics") {
    folder.write("next.world.xml", levelXml(ball("b", "", on("OnLoad", "print(kept, orb.time() > 0)"))));
    start(ball("a", "", on("OnUnload", "print('unloaded')") + on("OnLoad", "orb.pause(1) print('stale')")),
          "");
    CHECK(runTest("kept = 7 local a = orb.find('a') space:adjustGravity({900, 0}) orb.world.Gravity = {0, 0} "
                  "orb.loadWorld('next.world.xml') orb.pause(2) "
                  "print(a.Alive, orb.find('b').Velocity.x, orb.find('b').Velocity.y > 900)") ==
          "unloaded | 7\ttrue | false\t0\ttrue");
}

} // namespace orb::test
