#include "engine/platform/files.h"
#include "tests/fuzz/readers.h"
#include "tests/support/catch.h"

namespace orb::test {

TEST_CASE("Each reader keeps its promises on the fuzzer's seeds, whole and cut short") {
    for (const auto& [name, trial] : readerTrials()) {
        for (const fs::path& file :
             fs::directory_iterator(fs::path(ORBSMITH_SOURCE_DIR) / "tests/fuzz/seeds" / name)) {
            CAPTURE(file);
            const std::string bytes = readFile(file).value();
            CHECK_NOTHROW(trial(bytes));
            CHECK_NOTHROW(trial(bytes.substr(0, bytes.size() / 2)));
        }
    }
}

} // namespace orb::test
