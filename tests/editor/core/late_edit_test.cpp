#include "editor/core/operations/elements/copy.h"
#include "tests/editor/desk.h"
#include "tests/support/every_type.h"

namespace orb::test {

namespace {

/// No edit ends until `jobs.finishAll`, as if each were slow.
struct LateDesk : Desk {
    LateDesk() : Desk(worldOfEveryType()) { jobs.patience = std::chrono::milliseconds(0); }
};

Transaction::Operation namingWorld(std::string name) {
    return [name = std::move(name)](Transaction& edit) { edit.settings().name = name; };
}

} // namespace

TEST_CASE("Edits that end late, one behind the other, give what quick ones do") {
    Desk quick(worldOfEveryType());
    LateDesk late;
    const std::string start = late.bytes();
    for (Desk* desk : std::array<Desk*, 2>{&quick, &late}) {
        selectAll(desk->tools.context());
        duplicateSelection(desk->document);
        nudgeSelection(desk->document, {5, 0});
        nudgeSelection(desk->document, {5, 0}, true);
        deleteSelection(desk->document);
        desk->document.undo();
    }
    CHECK(late.bytes() == start);
    late.jobs.finishAll();
    CHECK(late.bytes() == quick.bytes());
    CHECK(late.document.selection() == quick.document.selection());
    CHECK(late.steps() == 3);
    CHECK(late.document.index().itemsIn(Rect::around({}, 1e6)).size() ==
          quick.document.index().itemsIn(Rect::around({}, 1e6)).size());
    late.document.travelTo(0);
    late.jobs.finishAll();
    CHECK(late.bytes() == start);
}

TEST_CASE_METHOD(LateDesk, "A cancelled edit or undo leaves the document alone") {
    edit(document, "Name", namingWorld("kept"));
    jobs.finishAll();
    const std::string before = bytes();
    GENERATE(false, true) ? void(document.undo()) : void(edit(document, "Name", namingWorld("dropped")));
    jobs.cancelForeground();
    jobs.finishAll();
    CHECK(bytes() == before);
    CHECK(document.history().index() == 1);
    CHECK(steps() == 1);
    CHECK_FALSE(document.isMidEdit());
}

TEST_CASE_METHOD(LateDesk, "An edit that is refused late says why") {
    const Pending<Result<>> done =
        edit(document, "Test", [](Transaction& /*edit*/) { Transaction::refuse("No room"); });
    jobs.finishAll();
    CHECK_FALSE(done.value());
    CHECK(notice == "No room");
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(LateDesk, "A tentative edit that is behind skips to its last attempt") {
    TentativeEdit tentative(document, "Name");
    std::vector<std::string> shown;
    tentative.onOutcome([&] { shown.push_back(world().settings.name); });
    for (const char* name : {"first", "skipped", "last"}) {
        tentative.attempt(namingWorld(name));
    }
    CHECK(tentative.isBehind());
    jobs.finishAll();
    CHECK(shown == std::vector<std::string>{"first", "last"});
    tentative.attempt(namingWorld("final"));
    tentative.commit({});
    jobs.finishAll();
    CHECK(world().settings.name == "final");
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(Desk, "A drag that the world is behind shows a ghost, and ends where it was released") {
    const Id sprite = draw("Sprite", {0, 0}, {64, 64});
    const bool duplicates = GENERATE(false, true);
    const Keys keys{.ctrl = true, .alt = duplicates};
    jobs.patience = std::chrono::milliseconds(0);
    tools.press(at({20, 20}, {.alt = duplicates}));
    tools.move(at({20, 120}, keys));
    CHECK(bounds(sprite).top == 0);
    CHECK(std::ranges::any_of(tools.overlay(at({20, 120})).paths, [](const Overlay::Path& path) {
        return std::ranges::find(path.points, Vec2{64, 164}) != path.points.end();
    }));
    tools.release(at({20, 220}, keys));
    jobs.finishAll();
    CHECK(bounds(document.selection().single()).top == 200);
    CHECK(count(Kind::Sprite) == (duplicates ? 2 : 1));
    CHECK(steps() == 2);
}

TEST_CASE_METHOD(LateDesk, "An interrupted edit is taken back, and its late attempt never shows") {
    const std::string start = bytes();
    TentativeEdit tentative(document, "Name");
    tentative.attempt(namingWorld("shown"));
    jobs.finishAll();
    tentative.attempt(namingWorld("late"));
    bool wasOpen = true;
    QObject::connect(&document, &Document::changed, [&] { wasOpen = document.isMidEdit(); });
    document.interrupt();
    jobs.finishAll();
    CHECK_FALSE(wasOpen);
    CHECK(bytes() == start);
    CHECK(steps() == 0);
    QObject::disconnect(&document, &Document::changed, nullptr, nullptr);
}

TEST_CASE_METHOD(Desk, "An operation that reaches for the live document breaks a contract") {
    CHECK_THROWS_AS(edit(document, "Test", [this](Transaction& edit) { edit.settings() = world().settings; }),
                    BrokenContract);
    CHECK(edit(document, "Name", namingWorld("next")).value());
}

TEST_CASE("Cancelling an open, an import, a save or a reload leaves the tabs and the files alone") {
    const Scratch folder;
    Workspace workspace;
    const fs::path file = folder.write("a.world.xml", levelXml(""));
    workspace.files.open({file});
    workspace.jobs.patience = std::chrono::milliseconds(0);
    const std::string before = writeWorld(workspace.world());
    const fs::path other = folder.write("b.world.xml", levelXml(""));
    const fs::path map = folder.write("c.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'/>");

    // The lane is held, so that each is cancelled before it can begin.
    std::promise<void> release;
    std::promise<void> begun;
    workspace.jobs.run("Hold", [&begun, held = release.get_future().share()] {
        begun.set_value();
        held.wait();
        return true;
    });
    begun.get_future().wait();
    workspace.jobs.cancelForeground();
    const std::array<std::function<void()>, 4> starts{
        [&] { workspace.files.open({other, map}); }, [&] { workspace.files.open({map}); },
        [&] { workspace.files.saveAs(folder / "d.world.xml"); }, [&] { workspace.current().reload(); }};
    folder.write("a.world.xml", levelXml("<Body/>"));
    for (const auto& start : starts) {
        start();
        workspace.jobs.cancelForeground();
        CHECK_FALSE(workspace.jobs.isBusy());
    }
    release.set_value();
    workspace.jobs.finishAll();
    CHECK(workspace.tabs.all().size() == 1);
    CHECK(workspace.current().file() == file);
    CHECK(writeWorld(workspace.world()) == before);
    CHECK(workspace.problems.refused().empty());
    CHECK_FALSE(isFile(folder / "d.world.xml"));
}

} // namespace orb::test
