#include "tests/support/worlds.h"

namespace orb::test {

namespace {

/// What a World should hold, kept in the plainest way.
using Expected = std::map<Id, Element>;

void checkHolds(const World& world, const Expected& expected) {
    REQUIRE(world.size() == expected.size());
    REQUIRE(std::ranges::distance(world.elements()) == std::ssize(expected));
    std::map<Id, std::map<std::pair<std::int64_t, Id>, const Element*>> children;
    std::map<std::string, std::set<Id>> named;
    for (const auto& [id, element] : expected) {
        REQUIRE(world.at(id) == element);
        children[element.parent][{element.order, id}] = &world.at(id);
        named[element.name].insert(id);
    }
    for (const auto& [parent, siblings] : children) {
        REQUIRE(std::ranges::equal(world.children(parent), std::views::values(siblings)));
        const Element* previous = nullptr;
        for (const Element* child : world.children(parent)) {
            REQUIRE(world.previous(*child) == std::exchange(previous, child));
        }
        REQUIRE(world.nextOrder(parent) == previous->order + World::orderStep);
    }
    for (const auto& [name, ids] : named) {
        REQUIRE(world.bodiesNamed(name) == ids);
    }
}

} // namespace

TEST_CASE("A copy of a world stays as it was, whatever is done to the original") {
    Chance chance(GENERATE(1U, 2U));
    World world;
    Expected expected;
    std::vector<std::pair<World, Expected>> copies;
    for (int step = 0; step < 6000; ++step) {
        const auto id = static_cast<Id>(1'000'000 + 37 * chance.below(1500));
        if (chance.oneIn(step < 4000 ? 5 : 2)) {
            world.erase(id);
            expected.erase(id);
        } else {
            Element body{.id = id,
                         .parent = static_cast<Id>(1 + chance.below(2)),
                         .order = static_cast<std::int64_t>(chance.below(300)),
                         .data = Body{},
                         .name = std::to_string(chance.below(50))};
            if (expected.contains(id) && chance.oneIn(2)) {
                body = expected.at(id);
                body.position.x += 1;
            }
            world.put(expected[id] = body);
        }
        if (step % 1000 == 0) {
            copies.emplace_back(world, expected);
        }
    }
    checkHolds(world, expected);
    for (const auto& [copy, held] : copies) {
        checkHolds(copy, held);
    }
}

TEST_CASE("A view of the children outlasts their removal") {
    World world;
    for (int i = 1; i <= 300; ++i) {
        world.put({.id = Id{i}, .order = i});
    }
    int seen = 0;
    for (const Element* child : world.children(Id::None)) {
        world.erase(Id{301 - toInt(child->id)});
        ++seen;
    }
    CHECK(seen == 300);
    CHECK(world.size() == 0);
}

} // namespace orb::test
