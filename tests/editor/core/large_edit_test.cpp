#include "editor/core/operations/copy.h"
#include "editor/core/operations/remove.h"
#include "editor/core/operations/transform.h"
#include "tests/editor/desk.h"
#include "tests/support/every_type.h"

#include <thread>
#include <utility>

namespace orb::test {

namespace {

/// Its long work is on another thread, and must leave the document alone.
struct ThreadedDesk : Desk {
    ThreadedDesk() : Desk(worldOfEveryType()) {
        selectAll(tools.context());
        document.runsLongWork = [this](const std::string& /*doing*/, const std::function<void()>& job) {
            const std::string before = bytes();
            std::thread(job).join();
            CHECK(bytes() == before);
            ++jobs;
            meanwhile();
        };
    }

    Result<> editOfSize(std::size_t elements, const std::function<void(Transaction&, const Ids&)>& operation,
                        bool continues = false) {
        const Ids roots = rootsOf(world(), document.selection().ids);
        return editMany(
            document, "Test", elements, [&](Transaction& edit) { operation(edit, roots); }, continues);
    }

    std::size_t indexed() const { return document.index().itemsIn(Rect::around({}, 1e6)).size(); }

    int jobs = 0;
    std::function<void()> meanwhile = [] {};
};

void shift(Transaction& edit, const Ids& roots) {
    transformElements(edit, roots, Motion::shift({5, 0}));
}

void copy(Transaction& edit, const Ids& roots) {
    edit.select(duplicate(edit, roots));
}

void drop(Transaction& edit, const Ids& roots) {
    removeElements(edit, roots);
}

void selectFirst(Transaction& edit, const Ids& roots) {
    edit.select(Ids{roots.front()});
}

void checkAlike(ThreadedDesk& large, ThreadedDesk& small) {
    CHECK(large.bytes() == small.bytes());
    CHECK(large.document.selection() == small.document.selection());
    CHECK(large.steps() == small.steps());
    CHECK(large.document.history().undoText() == small.document.history().undoText());
    CHECK(large.indexed() == small.indexed());
}

} // namespace

TEST_CASE("A large edit runs as long work, and ends as a small one would") {
    const auto operation = GENERATE(&shift, &copy, &drop, &selectFirst);
    const bool continues = GENERATE(false, true);
    ThreadedDesk large;
    ThreadedDesk small;
    const std::string start = large.bytes();
    REQUIRE(large.indexed() > 0);
    for (int round = 0; round < 2; ++round) {
        REQUIRE(large.editOfSize(Document::many, operation, continues));
        REQUIRE(small.editOfSize(Document::many - 1, operation, continues));
        checkAlike(large, small);
    }
    CHECK(large.jobs == 2);
    CHECK(small.jobs == 0);

    for (const int step : {0, small.steps(), 0}) {
        large.document.history().setIndex(step);
        small.document.history().setIndex(step);
        checkAlike(large, small);
    }
    CHECK(large.bytes() == start);
}

TEST_CASE_METHOD(ThreadedDesk, "A large edit that is refused says why, and changes nothing") {
    const std::string start = bytes();
    CHECK_FALSE(editOfSize(Document::many, [](Transaction& edit, const Ids& roots) {
        shift(edit, roots);
        Transaction::refuse("No room");
    }));
    CHECK(notice == "No room");
    CHECK(bytes() == start);
    CHECK(steps() == 0);
}

TEST_CASE_METHOD(ThreadedDesk, "A large edit never overwrites a change that was made while it ran") {
    std::string changed;
    meanwhile = [&] {
        pasteXml(document, "<Body Name='late'/>", std::nullopt);
        changed = bytes();
    };
    CHECK_FALSE(editOfSize(Document::many, shift));
    CHECK(notice == "Not done: the world changed meanwhile");
    CHECK(bytes() == changed);
    CHECK(steps() == 1);
}

TEST_CASE_METHOD(Desk, "Shatter refuses more Pieces than it can make in a few seconds") {
    std::string xml;
    for (int i = 0; i < 301; ++i) {
        xml += "<Body><Shape Type='Circle' Size='20 0'/></Body>";
    }
    pasteXml(document, xml, std::nullopt);
    shatterSelection(document, 10);
    CHECK(notice == "Shatter makes up to 3000 Pieces at a time. Select fewer Bodies");
    CHECK(count(Kind::Body) == 301);
}

TEST_CASE("Pasting many Elements is long work, and so is a command on them") {
    std::string xml;
    for (std::size_t i = 0; i < Document::many; ++i) {
        xml += fmt::format("<Sprite Position='{} 0' Size='8 8'/>{:80}", i, "");
    }
    Workspace workspace;
    std::vector<std::string> jobs;
    workspace.runsLongWork = [&](const std::string& doing, const std::function<void()>& job) {
        jobs.push_back(doing);
        job();
    };
    pasteXml(workspace.document(), xml, std::nullopt);
    CHECK(workspace.document().selection().ids.size() == Document::many);
    deleteSelection(workspace.document());
    CHECK(allOf(workspace.world(), Kind::Sprite).empty());
    CHECK(jobs == std::vector<std::string>{"Paste: working", "Delete: working"});
}

TEST_CASE("Reloading, recovering, the Console and the start of a run are long work") {
    const auto levelWith = [](const std::string& name) {
        std::string xml = "<World><Layer><WorldSpace><StaticBody>";
        for (std::size_t i = 0; i < Document::many; ++i) {
            xml += fmt::format("<Sprite Name='{}' Size='8 8'/>", name);
        }
        return xml + "</StaticBody></WorldSpace></Layer></World>";
    };
    const Scratch folder;
    Workspace workspace;
    workspace.open({folder.write("a.world.xml", levelWith("opened"))});
    std::vector<std::string> jobs;
    workspace.runsLongWork = [&](const std::string& doing, const std::function<void()>& job) {
        jobs.push_back(doing);
        std::thread(job).join();
    };
    const auto check = [&](const std::string& name, const std::vector<std::string>& expected) {
        const auto named = std::ranges::count(workspace.world().elements(), name, &Element::name);
        CHECK(std::cmp_equal(named, Document::many));
        CHECK(std::exchange(jobs, {}) == expected);
    };

    folder.write("a.world.xml", levelWith("reloaded"));
    REQUIRE(workspace.current().reload());
    check("reloaded", {"Reloading a.world.xml", "Reload: working"});
    CHECK_FALSE(workspace.document().isModified());

    REQUIRE(workspace.current().recover({.title = "a.world.xml", .text = levelWith("recovered")}));
    check("recovered", {"Recovering a.world.xml", "Recover: working"});

    selectAll(workspace.current().tools.context());
    workspace.evaluate("selection.Name = 'typed'");
    check("typed", {"Console: working", "Console: working"});

    workspace.play();
    CHECK(workspace.isPlaying());
    check("typed", {"Starting the run"});
}

} // namespace orb::test
