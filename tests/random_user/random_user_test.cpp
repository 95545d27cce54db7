#include "engine/project/prefabs.h"
#include "engine/xml/world_reader.h"
#include "tests/random_user/random_user.h"

namespace orb::test {

namespace {

constexpr int actionsForOneSeed = 500;

int setting(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

} // namespace

TEST_CASE("A random user leaves a world that reopens, and undoes to the same bytes") {
    const int first = setting("ORBSMITH_SEED", 0);
    const int count = std::max(1, setting("ORBSMITH_ACTIONS", 1500) / actionsForOneSeed);
    for (int seed = first; seed < first + count; ++seed) {
        fmt::print(stderr, "seed {}\n", seed);
        RandomUser user(seed);
        for (int i = 0; i < actionsForOneSeed; ++i) {
            user.act();
        }
        user.canvas().setFocus();
        user.workspace.stop();
        user.workspace.current().tools.cancel();
        user.workspace.document().interrupt();

        const std::string bytes = writeWorld(user.world());
        const Reading reading = readWorld(bytes, prefabsIn(user.workspace.current().assets()));
        INFO("seed " << seed << (reading.world ? "" : describe(reading.problems.front(), " has left")));
        REQUIRE(reading.world);
        CHECK(writeWorld(*reading.world) == bytes);
        user.workspace.document().history().setIndex(0);
        CHECK(writeWorld(user.world()) == user.bytes);
    }
}

} // namespace orb::test
