#include "tests/fuzz/readers.h"

#include <cstdint>
#include <cstdlib>

/// Fontconfig points to its settings by offsets, which LeakSanitizer cannot follow.
// NOLINTNEXTLINE(readability-identifier-naming, bugprone-reserved-identifier): LeakSanitizer's name.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig.so";
}

/// ORBSMITH_READER names the reader.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("ORBSMITH_READER");
    static const orb::test::ReaderTrial trial =
        orb::test::readerTrials().at(name != nullptr ? name : "world");
    trial({data, data + size});
    return 0;
}
