#include "tests/fuzz/readers.h"

#include <cstdint>
#include <cstdlib>

/// ORBSMITH_READER names the reader.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("ORBSMITH_READER");
    static const orb::test::ReaderTrial trial =
        orb::test::readerTrials().at(name != nullptr ? name : "world");
    trial({data, data + size});
    return 0;
}
