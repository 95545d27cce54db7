// Most changes of bytes only break the syntax. These keep it, and so reach the checks and the physics.
#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

constexpr std::array numbers{"0",        "1",         "-1",      "2",          "0.5",
                             "180",      "1e-7",      "1e-30",   "1e-320",     "9999999",
                             "-9999999", "1e18",      "3e38",    "1e300",      "-1e300",
                             "Infinity", "-Infinity", "1000001", "2147483647", "-2147483648"};

void replaceNumber(std::string& text, std::minstd_rand& random) {
    const std::size_t start = text.find_first_of("0123456789", random() % text.size());
    if (start != std::string::npos) {
        const std::size_t first = text.find_last_not_of("0123456789.e-", start) + 1;
        const std::size_t end = text.find_first_not_of("0123456789.e-", start);
        text.replace(first, end - first, numbers.at(random() % numbers.size()));
    }
}

/// Copies what lies from an `opener` up to the next, such as a line, to before another.
void repeatPiece(std::string& text, char opener, std::minstd_rand& random) {
    const std::size_t start = text.find(opener, random() % text.size());
    const std::size_t place = text.find(opener, random() % text.size());
    if (start != std::string::npos && place != std::string::npos) {
        text.insert(place, text.substr(start, text.find(opener, start + 1) - start));
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    const auto choice = random() % 8;
    if (size == 0 || choice < 3) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::string text(data, data + size);
    if (choice == 3) {
        repeatPiece(text, '\n', random);
    } else if (choice == 4) {
        repeatPiece(text, '<', random);
    } else {
        replaceNumber(text, random);
    }
    text.resize(std::min(text.size(), most));
    std::ranges::copy(text, data);
    return text.size();
}
