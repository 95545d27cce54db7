#include "engine/stage/id_issuer.h"
#include "engine/timeline/recording.h"
#include "tests/support/terrain.h"

namespace orb::test {

TEST_CASE("The paused coroutines of an Element end with it") {
    const std::string patrol =
        on("OnLoad", "orb.run(function() while true do orb.pause(1) print('tick') end end) "
                     "while true do orb.pause(self:moveTo(100, 0, 1)) orb.pause(self:moveTo(0, 0, 1)) end");
    const std::string slug =
        GENERATE_COPY(ball("slug", "Manual='true'", patrol), ball("slug", "Manual='true'", "", patrol));
    CHECK(printedBy("orb.pause(1.5) slug:release() orb.pause(3) print('fine')", slug) == "tick | fine");
}

TEST_CASE("The handler that releases its Element goes on and so does OnUnload") {
    CHECK(printedBy(
              "orb.pause(3)",
              ball("coin", "",
                   on("OnLoad", "orb.pause(0) self:release() orb.pause(1) print('after') print(self.Name)") +
                       on("OnUnload", "orb.pause(2) print('farewell')"))) == "after | farewell");
}

TEST_CASE_METHOD(Scripted, "A released prefab leaves no Constraint and no Fracture and no Piece") {
    folder.write("pair.prefab.xml", "<Prefab><Constraint Type='Rope' A='A' B='B'/><Fracture Body='A' "
                                    "Toughness='900'><Piece Body='P'/></Fracture>" +
                                        ball("A", "") + ball("B", "Position='50 0'") + ball("P", "") +
                                        "</Prefab>");
    start("", "");
    CHECK(runTest(R"lua(for i = 1, 20 do
                       local parts = space:spawn("pair.prefab.xml")
                       orb.addConstraint{Type = "Rod", A = parts[1], B = parts[2]}
                       orb.pause(0) parts[1]:release() parts[2]:release()
                       if i % 2 == 0 then orb.pause(0) parts[3]:release() end
                     end
                     orb.pause(0) print(orb.getElements("count(//Constraint | //Fracture | //Piece | //Body)")))lua") ==
          "0");
}

TEST_CASE_METHOD(Scripted, "A released Element stays dead when its ID is given out again") {
    start("<Body Name='keeper'/>", "");
    const auto skip = [&](int count) {
        for (int i = 0; i < count; ++i) {
            runtime->stage().newId(Kind::Body).value();
        }
    };
    runtime->send(Evaluate{"space = orb.find('keeper').Space old, target = space:create('Body'), "
                           "space:create('Body') id = old.ID "
                           "orb.find('keeper').Properties.Target = target old:release() target:release()"});
    skip(999'990);
    runtime->send(Evaluate{"local isReused for _ = 1, 20 do local new = space:create('Body') isReused = "
                           "isReused or new.ID == id assert(new.Alive) end "
                           "print(isReused, old.Alive, orb.find('keeper').Properties.Target.Alive)"});
    CHECK(said() == "true\tfalse\tfalse");
}

TEST_CASE("The ID of a released Element of the level is not given out in the first round") {
    IdIssuer issuer(0);
    issuer.retire(Kind::Joint, Id{3'000'001});
    const auto next = [&] {
        return toInt(issuer.next(Kind::Joint, {}, [](Id /*id*/) { return false; }).value());
    };
    CHECK(next() == 3'000'000);
    CHECK(next() == 3'000'002);
}

TEST_CASE_METHOD(Scripted, "A recording of endless spawning keeps to its budget") {
    constexpr std::size_t budget = 1 << 20;
    start(on("OnUpdate", "if last then last:release() end last = self:create('Body') last:create('Shape', "
                         "{Type = 'Circle', Size = {5, 0}})"),
          "");
    Recording recording(*runtime, budget);
    for (int step = 0; step < 20'000; ++step) {
        runtime->step();
        recording.record(*runtime);
    }
    CHECK(recording.bytes() <= budget + budget / 8);
    for (const std::int64_t step : {19'999, 300, 12'345}) {
        CHECK(allOf(recording.worldAt(step), Kind::Body).size() ==
              (recording.frameAt(step).step > 0 ? 1U : 0U));
    }
}

} // namespace orb::test
