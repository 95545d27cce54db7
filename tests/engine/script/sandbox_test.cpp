#include "engine/script/syntax.h"
#include "tests/support/scripted.h"

namespace orb::test {

using Catch::Contains;
using Catch::StartsWith;

TEST_CASE_METHOD(Scripted, "No script outlasts its time") {
    const std::string code = GENERATE(
        "while true do end", "while true do pcall(function() while true do end end) end",
        "xpcall(error, function() while true do end end)",
        "while true do xpcall(function() while true do end end, function() while true do end end) end",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "local x <close> = setmetatable({}, {__close = function() while true do end end}) while true do end",
        "coroutine.wrap(function() local x <close> = setmetatable({}, {__close = function() while true do "
        "end end}) while true do end end)()",
        "string.rep('a', 60):find(string.rep('a*', 30) .. 'b')",
        "string.rep('a', 60):gsub(string.rep('a-', 30) .. 'b', '')",
        "table.sort({3, 2, 1}, function() while true do end end)",
        "while true do orb.run(function() end) end", "load(function() while true do end end)",
        "while true do orb.getElements('//*[//*]') end");
    CAPTURE(code);
    timePerStep = std::chrono::milliseconds(50);
    start(ball("a", "", on("OnLoad", code)), "");
    CHECK_THAT(said(), StartsWith("a.world.xml:1: error: ") && Contains("stopped"));
    CHECK(play(0.1).empty());
}

TEST_CASE("A script that is not UTF-8 text is told how to be saved") {
    CHECK_FALSE(findSyntaxError("\xEF\xBB\xBFprint(1)"));
    const std::optional<SyntaxError> error = findSyntaxError(GENERATE("\xFF\xFEp", "\xFE\xFF", "\x1BLua"));
    CHECK(error.value_or(SyntaxError()).message == "this is not plain text: save the script as UTF-8");
}

TEST_CASE_METHOD(Scripted, "Handlers that set each other off are stopped") {
    timePerStep = std::chrono::milliseconds(50);
    start(ball("a", "", on("OnLoad", "self:clone()")), "");
    CHECK_THAT(said(), Contains("stopped"));
}

TEST_CASE_METHOD(Scripted, "What would take too much memory or stack is an error") {
    const auto [code, reason] = GENERATE(table<std::string, std::string>({
        {"local s = string.rep('x', 300e6)", "256 MB"},
        {"local t = {} for i = 1, 400 do t[i] = string.rep('x', 1e6) .. i end", "256 MB"},
        {"local s = string.rep('x', 1e7) for i = 1, 40 do print(s) end", "256 MB"},
        {"local function f() return 1 + f() end f()", "stack overflow"},
        {"local function f() orb.run(f) end f()", "stack overflow"},
        {"table.move({}, 1, 1e15, 2)", "too long"},
        {"table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)", "too long"},
        {"setmetatable({}, {__gc = function() while true do end end})", "__gc"},
        {"setmetatable({}, {__mode = 'k'})", "__mode"},
    }));
    CAPTURE(code);
    start(ball("a", "", on("OnLoad", code)), "");
    const std::vector<Message> messages = runtime->takeMessages();
    REQUIRE_FALSE(messages.empty());
    CHECK_THAT(describe(messages.back()), StartsWith("a.world.xml:1: error: ") && Contains(reason));
}

TEST_CASE_METHOD(Scripted, "Scripts reach nothing outside the project", "[linux]") {
    const Scratch elsewhere;
    fs::create_symlink(elsewhere.write("secret.lua", "return 1"), folder / "link.lua");
    folder.write("lib/own.lua", "return 5");
    start("", "");
    CHECK(runTest("assert(not (io or os or debug or package or dofile or loadfile or collectgarbage)) "
                  "assert(not load(string.dump(function() end))) assert(not pcall(require, 'link')) "
                  "assert(not pcall(require, '" +
                  (elsewhere / "secret.lua").string() +
                  "')) "
                  "print(require('lib.own'), require('lib/own'))") == "5\t5");
}

TEST_CASE("pairs and sort and random are the same on every run") {
    const auto run = [] {
        Scripted scripted;
        scripted.start(ball("a", "") + ball("b", "Position='99 0'"), "");
        return scripted.runTest(
            "for k in pairs({z = 1, y = 1, [2] = 1, [orb.find('b')] = 1, [orb.find('a')] = 1}) do "
            "print(type(k) == 'userdata' and k.Name or k) end "
            "local t = {} for i = 1, 200 do t[i] = i end "
            "table.sort(t, function(p, q) return p % 2 < q % 2 end) print(t[1], t[100], t[101]) "
            "print(math.random(1 << 40))");
    };
    CHECK_THAT(run(), StartsWith("2 | y | z | a | b | 2\t200\t1 | "));
    CHECK(run() == run());
}

} // namespace orb::test
