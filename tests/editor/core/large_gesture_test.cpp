#include "editor/core/document/tentative_edit.h"
#include "tests/editor/desk.h"

namespace orb::test {

namespace {

/// Many Sprites in a row, all selected. The first is at 0 0.
struct CrowdedDesk : Desk {
    CrowdedDesk() {
        edit(document, "Fill", [](Transaction& edit) {
            for (std::size_t i = 0; i < Document::many; ++i) {
                edit.add({.position = {static_cast<double>(i) * 40, 0}, .size = {32, 32}, .data = Sprite()},
                         staticBodyOf(edit.world(), edit.activeSpace()));
            }
        });
        document.history().clear();
        selectAll(tools.context());
        document.runsLongWork = [this](const std::string& doing, const std::function<void()>& job) {
            jobs.push_back(doing);
            job();
        };
    }

    std::vector<const Element*> itemsAt(Vec2 point) const {
        return document.index().itemsIn(Rect::around(point, 1));
    }

    std::vector<std::string> jobs;
};

Transaction::Operation naming(std::string name) {
    return [name = std::move(name)](Transaction& edit) { edit.settings().name = name; };
}

} // namespace

TEST_CASE_METHOD(CrowdedDesk, "A drag of many shows a ghost, and moves them at the release") {
    const bool duplicates = GENERATE(false, true);
    const Keys keys{.alt = duplicates};
    hold({80, 0}, {80, 100}, keys);
    CHECK(itemsAt({80, 100}).empty());
    CHECK(std::ranges::any_of(tools.overlay(at({80, 100})).paths, [](const Overlay::Path& path) {
        return std::ranges::find(path.points, Vec2{64, 84}) != path.points.end();
    }));

    tools.release(at({80, 100}, keys));
    CHECK_FALSE(tools.isBusy());
    CHECK(itemsAt({0, 100}).size() == 1);
    CHECK(itemsAt({0, 0}).size() == (duplicates ? 1 : 0));
    CHECK(document.selection().ids.contains(itemsAt({0, 100}).at(0)->id));
    CHECK(steps() == 1);
    CHECK(jobs == std::vector<std::string>{duplicates ? "Duplicate: working" : "Move: working"});
}

TEST_CASE_METHOD(CrowdedDesk, "A drag of many that is cancelled or interrupted does nothing") {
    hold({80, 0}, {80, 100});
    if (GENERATE(false, true)) {
        tools.cancel();
    } else {
        document.interrupt();
    }
    tools.release(at({80, 100}));
    CHECK(itemsAt({0, 0}).size() == 1);
    CHECK(steps() == 0);
    CHECK(jobs.empty());
}

TEST_CASE_METHOD(Desk, "A tentative edit ends as its last attempt, whether that was shown or put off") {
    const std::string start = world().settings.name;
    TentativeEdit tentative(document, "Name");
    REQUIRE(tentative.attempt(naming("small"), 1));
    CHECK(world().settings.name == "small");
    REQUIRE(tentative.attempt(naming("large"), Document::many));
    CHECK(world().settings.name == start);
    const bool endsSmall = GENERATE(false, true);
    if (endsSmall) {
        REQUIRE(tentative.attempt(naming("small again"), 1));
    }
    tentative.commit();
    CHECK(world().settings.name == (endsSmall ? "small again" : "large"));
    CHECK(steps() == 1);
    CHECK_FALSE(tentative.isOpen());
}

TEST_CASE_METHOD(CrowdedDesk, "A long way through the history is one piece of long work") {
    const std::string start = bytes();
    duplicateSelection(document);
    for (int i = 0; i < 4; ++i) {
        nudgeSelection(document, {0, 100});
    }
    edit(document, "Name", naming("last"));
    deleteSelection(document);
    selectAll(tools.context());
    nudgeSelection(document, {0, -100});
    const std::string end = bytes();
    const int last = steps();
    jobs.clear();

    document.travelTo(0);
    CHECK((bytes() == start));
    CHECK(itemsAt({0, 0}).size() == 1);
    CHECK(document.selection().ids.size() == Document::many);
    CHECK_FALSE(document.isModified());
    document.travelTo(last + 1);
    CHECK((bytes() == end));
    CHECK(itemsAt({0, -100}).size() == 1);
    CHECK(jobs == std::vector<std::string>{"Undo: working", "Redo: working"});

    for (int index = last - 1; index >= 0; --index) {
        document.travelTo(index);
    }
    CHECK((bytes() == start));
    CHECK(jobs.size() == 2);
}

} // namespace orb::test
