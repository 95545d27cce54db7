#include "engine/platform/files.h"
#include "engine/script/api.h"
#include "tests/support/scripted.h"

#include <regex>

namespace orb::test {

TEST_CASE("The examples of the scripting guide run") {
    const std::string guide = readFile(ORBSMITH_SOURCE_DIR "/docs/scripting.md").value();
    // Each starts with a comment that says where it goes.
    const std::regex example("```lua\n-- (\\w+)( of ([A-Za-z ]+))?[^`]*```");
    int count = 0;
    for (std::sregex_iterator match(guide.begin(), guide.end(), example); match != std::sregex_iterator();
         ++match, ++count) {
        const std::string code = match->str().substr(6, match->str().size() - 9);
        const auto handler = [&](const std::string& owner) {
            return match->str(3) == owner ? on(match->str(1), "ran = true " + code) : "";
        };
        CAPTURE(code);
        Scripted scripted;
        scripted.start(ball("Player", "Position='100 580' Moment='Infinity'", handler("Player")) +
                           "<Body Name='Door' Position='900 500' Manual='true'/>",
                       floorShape +
                           "<Sprite Name='Score'/><Shape Name='Coin' Type='Circle' Size='9 0' Position='100 "
                           "580' Sensor='true'>" +
                           handler("Coin") + handler("Switch") + "</Shape>");
        CHECK(
            scripted.runTest(match->str(3).empty() ? code : "orb.pressKey('Space') orb.pause(6) assert(ran)")
                .empty());
    }
    CHECK(count == 5);
}

TEST_CASE("The Lua reference and the definitions file are those of the bindings") {
    CHECK(readFile(ORBSMITH_SOURCE_DIR "/docs/lua.md").value() == apiReferencePage());
    CHECK(readFile(ORBSMITH_SOURCE_DIR "/resources/orbsmith.d.lua").value() == apiDefinitions());
}

} // namespace orb::test
