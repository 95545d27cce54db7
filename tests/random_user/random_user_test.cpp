#include "editor/core/operations/prefabs/prefabs.h"
#include "engine/platform/process.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/xml/world_reader.h"
#include "tests/random_user/crash_stack.h"
#include "tests/random_user/last_throw.h"
#include "tests/random_user/random_user.h"

#include <fstream>
#include <sstream>

namespace orb::test {

namespace {

constexpr int actionsForOneSeed = 500;
constexpr int actionsBetweenChecks = 25;

int setting(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

void requireThatItReopens(const OpenWorld& open) {
    const std::string bytes = writeWorld(open.document.world());
    const Reading reading = readWorld(bytes, prefabsIn(open.assets()));
    INFO((reading.world ? "" : describe(reading.problems.front(), "the world") + '\n' + bytes));
    REQUIRE(reading.world);
    REQUIRE((writeWorld(*reading.world) == bytes || hasStalePrefabs(open.document.world(), open.assets())));
}

std::vector<FileStamp> builtInPrefabs() {
    std::vector<FileStamp> stamps;
    std::ranges::transform(contentsOf(builtInFolder() / "prefabs"), std::back_inserter(stamps),
                           FileStamp::of);
    return stamps;
}

/// Each open world must reopen, and its history must lead there and back. The first must undo to its file.
void checkAtTheEnd(ScriptedEditor& driven, const QPointer<Document>& first) {
    driven.comeToRest();
    Workspace& workspace = driven.editor.workspace;
    workspace.jobs.patience.reset();
    for (const auto& open : workspace.tabs.all()) {
        requireThatItReopens(*open);
        Document& document = open->document;
        const std::string last = writeWorld(document.world());
        const int index = document.history().index();
        document.travelTo(0);
        if (&document == first && !driven.hasUsedFiles()) {
            CHECK(writeWorld(document.world()) == driven.editor.bytes);
        }
        document.travelTo(index);
        CHECK(writeWorld(document.world()) == last);
    }
}

void runSeed(unsigned seed, int actions, std::ostream& log) {
    log << "seed " << seed << '\n';
    ScriptedEditor driven(seed);
    const QPointer first(&driven.editor.workspace.document());
    RandomUser user(driven, seed, log);
    for (int i = 0; i < actions; ++i) {
        try {
            user.act();
        } catch (const std::exception& error) {
            FAIL(fmt::format("action {}: {}\n{}", i, error.what(), stackOfLastThrow()));
        }
        // A later action may undo or delete what was wrong.
        if (i % actionsBetweenChecks == 0) {
            requireThatItReopens(driven.editor.workspace.current());
        }
    }
    checkAtTheEnd(driven, first);
}

void replay(std::istream& log) {
    std::string line;
    unsigned seed = 0;
    REQUIRE(log >> line >> seed >> std::ws);
    ScriptedEditor driven(seed);
    const QPointer first(&driven.editor.workspace.document());
    for (int number = 2; std::getline(log, line); ++number) {
        CAPTURE(number, line);
        driven.perform(line);
    }
    checkAtTheEnd(driven, first);
}

} // namespace

TEST_CASE("A random user leaves worlds that reopen, and undo to the same bytes") {
    printStackOnCrash();
    const std::vector<FileStamp> prefabs = builtInPrefabs();
    const int first = setting("ORBSMITH_SEED", 0);
    const int count = std::max(1, setting("ORBSMITH_ACTIONS", 1500) / actionsForOneSeed);
    for (int seed = first; seed < first + count; ++seed) {
        const fs::path logFile = runningProgram().parent_path() / fmt::format("random_user_{}.log", seed);
        fmt::print(stderr, "seed {}, logged in {}\n", seed, logFile.string());
        CAPTURE(seed);
        std::ofstream log(logFile);
        runSeed(static_cast<unsigned>(seed), actionsForOneSeed, log);
        REQUIRE(builtInPrefabs() == prefabs);
    }
}

TEST_CASE("The random user's log replays exactly") {
    std::stringstream log;
    runSeed(GENERATE(100U, 101U), 200, log);
    replay(log);
}

TEST_CASE("Replays the log that ORBSMITH_REPLAY names", "[.replay]") {
    printStackOnCrash();
    std::ifstream log(qEnvironmentVariable("ORBSMITH_REPLAY").toStdString());
    replay(log);
}

} // namespace orb::test
