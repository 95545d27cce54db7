#include "engine/model/values/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <vector>

namespace orb {
namespace {

char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The length of the multi-byte character that `text` starts with; 0 if XML cannot hold it.
std::size_t sequenceLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto count = static_cast<std::size_t>(std::countl_one(lead));
    if (count < 2 || count > 4 || count > text.size()) {
        return 0;
    }
    char32_t code = lead & (0x7FU >> count);
    for (const char byte : text.substr(1, count - 1)) {
        if (!isContinuation(byte)) {
            return 0;
        }
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> leastOfLength{0, 0, 0x80, 0x800, 0x10000};
    const bool isExcluded =
        (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
    return code < leastOfLength[count] || isExcluded ? 0 : count;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 1; i <= b.size(); ++i) {
            const std::size_t replaced = diagonal + (lowered(letter) == lowered(b[i - 1]) ? 0 : 1);
            diagonal = costs[i];
            costs[i] = std::min({replaced, costs[i] + 1, costs[i - 1] + 1});
        }
    }
    return costs.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(whitespace);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(whitespace) - first + 1);
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowered, lowered);
}

std::optional<std::size_t> findUnwritable(std::string_view text) {
    const auto isPrintableAscii = [](unsigned char byte) { return byte >= 0x20 && byte < 0x80; };
    for (std::size_t at = 0;;) {
        at = static_cast<std::size_t>(std::find_if_not(text.begin() + at, text.end(), isPrintableAscii) -
                                      text.begin());
        if (at == text.size()) {
            return std::nullopt;
        }
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte < 0x20 && whitespace.find(text[at]) == std::string_view::npos) {
            return at;
        }
        const std::size_t count = byte < 0x80 ? 1 : sequenceLength(text.substr(at));
        if (count == 0) {
            return at;
        }
        at += count;
    }
}

std::string inQuotes(std::string_view text) {
    std::size_t shown = std::min<std::size_t>(text.size(), 120);
    while (shown > 0 && shown < text.size() && isContinuation(text[shown])) {
        --shown;
    }
    std::string line(text.substr(0, shown));
    std::ranges::replace_if(line, [](unsigned char c) { return c < 0x20; }, ' ');
    return '"' + line + (shown < text.size() ? "…\"" : "\"");
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string_view nearestName(std::string_view given, std::span<const std::string_view> names) {
    constexpr std::size_t compared = 40;
    std::string_view best;
    std::size_t fewest = std::string_view::npos;
    for (const std::string_view name : names) {
        const std::size_t edits = editDistance(given.substr(0, compared), name.substr(0, compared));
        if (edits < fewest) {
            fewest = edits;
            best = name;
        }
    }
    return best;
}

} // namespace orb
