#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/xml/world_reader.h"
#include "tests/random_user/crash_stack.h"
#include "tests/random_user/last_throw.h"
#include "tests/random_user/random_user.h"

namespace orb::test {

namespace {

constexpr int actionsForOneSeed = 500;
constexpr int actionsBetweenChecks = 25;

int setting(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

void requireThatItReopens(RandomUser& user) {
    const std::string bytes = writeWorld(user.world());
    const Reading reading = readWorld(bytes, prefabsIn(user.workspace.current().assets()));
    INFO((reading.world ? "" : describe(reading.problems.front(), "the world") + '\n' + bytes));
    REQUIRE(reading.world);
    REQUIRE(writeWorld(*reading.world) == bytes);
}

std::vector<FileStamp> builtInPrefabs() {
    std::vector<FileStamp> stamps;
    std::ranges::transform(contentsOf(builtInFolder() / "prefabs"), std::back_inserter(stamps),
                           FileStamp::of);
    return stamps;
}

} // namespace

TEST_CASE("A random user leaves a world that reopens, and undoes to the same bytes") {
    printStackOnCrash();
    const std::vector<FileStamp> prefabs = builtInPrefabs();
    const int first = setting("ORBSMITH_SEED", 0);
    const int count = std::max(1, setting("ORBSMITH_ACTIONS", 1500) / actionsForOneSeed);
    for (int seed = first; seed < first + count; ++seed) {
        fmt::print(stderr, "seed {}\n", seed);
        CAPTURE(seed);
        RandomUser user(seed);
        for (int i = 0; i < actionsForOneSeed; ++i) {
            try {
                user.act();
            } catch (const std::exception& error) {
                FAIL(fmt::format("action {}: {}\n{}", i, error.what(), stackOfLastThrow()));
            }
            // A later action may undo or delete what was wrong.
            if (i % actionsBetweenChecks == 0) {
                requireThatItReopens(user);
            }
        }
        user.canvas().setFocus();
        user.workspace.stop();
        user.workspace.current().tools.cancel();
        user.workspace.document().interrupt();

        requireThatItReopens(user);
        user.workspace.document().history().setIndex(0);
        CHECK(writeWorld(user.world()) == user.bytes);
        REQUIRE(builtInPrefabs() == prefabs);
    }
}

} // namespace orb::test
