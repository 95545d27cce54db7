#include "editor/core/inspect/completion.h"
#include "editor/core/workspace/workspace.h"
#include "tests/editor/desk.h"
#include "tests/support/scripted.h"

#include <fmt/format.h>

namespace orb::test {

namespace {

struct ScriptedEditor {
    void open(const std::string& xml) { workspace.files.open({folder.write("a.world.xml", xml)}); }

    const Element& playing(const std::string& name) const {
        return named(workspace.current().play->world(), name);
    }

    Scratch folder;
    Workspace workspace;
};

} // namespace

TEST_CASE_METHOD(ScriptedEditor, "A line of the Console is one undo step, or with an error none") {
    open(levelXml(ball("a", "", on("OnUnload", "error('ran')")) + ball("b", "")));
    const std::string before = writeWorld(workspace.world());
    workspace.runs.evaluate("orb.find('a'):release() for i = 1, 3 do orb.find('b'):clone().Mass = 5 end");
    CHECK(allOf(workspace.world(), Kind::Body).size() == 4);
    workspace.runs.evaluate("orb.find('b'):release() error('slip')");
    CHECK(workspace.log.messages().back().isError);
    workspace.runs.evaluate("#orb.getElements('//Body')");
    CHECK(workspace.log.messages().back().text == "4");
    CHECK(workspace.document().history().count() == 1);
    workspace.document().undo();
    CHECK(writeWorld(workspace.world()) == before);
}

TEST_CASE_METHOD(ScriptedEditor, "In play the Console acts on the run alone") {
    open(levelXml(ball("a", "")));
    workspace.runs.play();
    workspace.runs.evaluate("orb.find('a').Mass = 9");
    CHECK(playing("a").as<Body>().mass == 9);
    CHECK(named(workspace.world(), "a").as<Body>().mass == 1);
}

TEST_CASE_METHOD(ScriptedEditor, "An error pauses play, and a saved fix takes effect in the same run") {
    folder.write("tick.lua", "return function(self)\nerror('oops') end");
    open(levelXml(ball("a", "", "<Event Name='OnUpdate' File='tick.lua'/>")));
    workspace.runs.play();
    workspace.current().play->advance(0.1);
    CHECK(workspace.current().play->isPaused);
    workspace.runs.stepOnce();
    CHECK(workspace.log.messages().back().line == 2);
    folder.write("tick.lua", "return function(self) self.Mass = 4 end -- Mended.");
    workspace.files.reloadAssets();
    workspace.runs.stepOnce();
    CHECK(playing("a").as<Body>().mass == 4);
}

TEST_CASE_METHOD(ScriptedEditor, "Play from the pointer moves the Camera Target in the run alone") {
    open(levelXml(ball("a", "ID='1000001'")));
    workspace.runs.evaluate("orb.world.CameraTarget = orb.find('a')");
    workspace.runs.play(Vec2{700, 50});
    CHECK(playing("a").position == Vec2{700, 50});
    CHECK(named(workspace.world(), "a").position == Vec2{});
}

TEST_CASE("Completion offers what fits, and nothing once a word is whole") {
    const World world = level("<Body Name='Red ball'/>");
    const auto wordsAfter = [&](const char* line) {
        return fmt::format("{}", fmt::join(completionFor(world, line).words, " "));
    };
    CHECK(wordsAfter("x = orb.find('Red b") == "Red ball");
    CHECK(wordsAfter("orb.find('a'):moveT") == "moveTo");
    CHECK(wordsAfter("orb.key") == "keyDown");
    CHECK(wordsAfter("self.Position").empty());
    CHECK(wordsAfter("end").empty());
    CHECK_THAT(callTipFor("orb.find('a'):moveTo("), Catch::StartsWith("moveTo(x, y"));
    CHECK(opensBlock("if a then -- why"));
    CHECK_FALSE(opensBlock("orb.run(function() end)"));
}

TEST_CASE("The rectangle tool draws a capsule that stands upright") {
    Desk desk;
    desk.options.drawsCapsules = true;
    const Id body = desk.drawDynamic("Rectangle", {0, 0}, {32, 96});
    CHECK(desk.bounds(desk.firstChild(body).id).size() == Near{{32, 96}, 0.5});
}

} // namespace orb::test
