#include "tests/editor/monkey.h"

namespace orb::test {

namespace {

void requireIndexIsRight(const Document& document) {
    std::size_t items = 0;
    for (const Layer& layer : document.world().settings.layers) {
        forEachItem(document.world(), layer.space, [&](const Element& item) {
            ++items;
            REQUIRE(document.index().boundsOf(item.id) == treeBounds(document.world(), item));
        });
    }
    REQUIRE(document.index().itemsIn(Rect::around({}, 1e13)).size() == items);
}

} // namespace

TEST_CASE("Random edits always give a file that opens and undo to the same bytes") {
    const unsigned seed = GENERATE(Catch::Generators::range(0U, 40U));
    CAPTURE(seed);
    Monkey monkey(seed);
    const History& history = monkey.document.history();
    std::vector<std::string> states{monkey.bytes()};
    for (int round = 0; round < 150; ++round) {
        CAPTURE(round);
        monkey.act();
        const std::string bytes = monkey.bytes();
        REQUIRE(history.count() - std::ssize(states) < 1);
        if (history.count() == std::ssize(states)) {
            states.push_back(bytes);
        }
        REQUIRE(bytes == states.back());
        const World reopened = withPrefabs(bytes);
        REQUIRE(writeWorld(reopened) == bytes);
        for (const ElementPtr& member : monkey.world().elements()) {
            const Element* same = reopened.find(member->id);
            REQUIRE((same == nullptr || (same->position == member->position && same->data == member->data) ||
                     member->recipe == Id::None));
        }
        requireIndexIsRight(monkey.document);
    }
    CHECK(states.size() > 30);
    for (const bool isBackward : {true, false}) {
        while (isBackward ? history.canUndo() : history.canRedo()) {
            monkey.document.travelBy(isBackward ? -1 : 1);
            REQUIRE(monkey.bytes() == states[static_cast<std::size_t>(history.index())]);
        }
        requireIndexIsRight(monkey.document);
    }
}

} // namespace orb::test
