#include "engine/base/progress.h"
#include "engine/xml/world_reader.h"
#include "tests/support/worlds.h"

namespace orb::test {

TEST_CASE("Nested scopes share out the progress, and it never goes back") {
    std::vector<double> heard;
    const ProgressListener listener([&](const Progress& progress) {
        heard.push_back(progress.done);
        return true;
    });
    {
        ProgressScope outer(0.5, 2);
        outer.next();
        {
            ProgressScope inner(1, 2);
            inner.next();
            inner.next();
        }
        outer.next();
        outer.beginStep(0);
    }
    ProgressScope rest(1, 2);
    rest.next();
    rest.next();
    CHECK(heard == std::vector{0.0, 0.0, 0.125, 0.25, 0.25, 0.5, 0.75});
}

TEST_CASE("Work can be cancelled up to its point of no return, and not after") {
    bool goesOn = false;
    const auto answer = [&](const Progress& /*progress*/) { return goesOn; };
    {
        const ProgressListener listener(answer);
        CHECK_THROWS_AS(throwIfCancelled(), Cancelled);
        CHECK_THROWS_AS(passPointOfNoReturn(), Cancelled);
    }
    CHECK_FALSE(isCancelled());
    const ProgressListener listener(answer);
    goesOn = true;
    passPointOfNoReturn();
    goesOn = false;
    CHECK_FALSE(isCancelled());
}

TEST_CASE("Reading a world reports its way through the file") {
    std::string bodies;
    for (int i = 0; i < 100; ++i) {
        bodies += "<Body/>\n";
    }
    std::set<int> tenths;
    const ProgressListener listener([&](const Progress& progress) {
        tenths.insert(static_cast<int>(progress.done * 10));
        return true;
    });
    REQUIRE(readWorld(levelXml(bodies)).world);
    CHECK(tenths.size() == 10);
}

TEST_CASE("A broken contract is heard before it is thrown, and names its place") {
    int heard = 0;
    const ContractListener listener([&] { ++heard; });
    CHECK_THROWS_WITH(World().at(Id{7}), Catch::Contains("world.cpp:"));
    CHECK(heard == 1);
}

} // namespace orb::test
