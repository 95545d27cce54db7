#include "engine/model/tiles/tile_text.h"

#include "engine/model/values/limits.h"
#include "engine/model/values/text.h"

#include <charconv>

namespace orb {
namespace {

constexpr std::string_view flipLetters = "hvdt"; ///< In the order of their bits.

bool separatesTiles(char letter) {
    return letter == ' ' || letter == ',' || letter == '\n' || letter == '\t' || letter == '\r';
}

Result<PlacedTile> parseTile(std::string_view word) {
    if (word == ".") {
        return PlacedTile();
    }
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    const std::string_view letters = word.substr(static_cast<std::size_t>(end - word.data()));
    const Result<unsigned> flips = letters.empty() ? 0 : parseFlips(letters);
    if (error != std::errc() || number < 0 || number > limits::tileNumber || !flips) {
        return failure(
            "{} is not a tile: write a number up to 1000000 and any of h, v and d, or a dot for none",
            inQuotes(word));
    }
    return PlacedTile(number, *flips);
}

} // namespace

std::string spellFlips(unsigned flips) {
    std::string letters;
    for (std::size_t bit = 0; bit < flipLetters.size(); ++bit) {
        if ((flips >> bit & 1U) != 0) {
            letters += flipLetters[bit];
        }
    }
    return letters;
}

Result<unsigned> parseFlips(std::string_view letters) {
    unsigned flips = 0;
    for (const char& letter : letters) {
        const auto found = std::ranges::find_if(
            flipLetters, [&](const char& known) { return equalsIgnoringCase({&known, 1}, {&letter, 1}); });
        if (found == flipLetters.end()) {
            return failure("{} is not made of the flips h, v and d", inQuotes(letters));
        }
        flips |= 1U << static_cast<unsigned>(found - flipLetters.begin());
    }
    return flips;
}

void appendTiles(std::string& text, std::span<const PlacedTile> tiles) {
    std::array<char, 16> digits{};
    for (const PlacedTile& tile : tiles) {
        if (&tile != tiles.data()) {
            text += ' ';
        }
        if (!tile) {
            text += '.';
            continue;
        }
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), tile.number()).ptr);
        if (tile.flips() != 0) {
            text += spellFlips(tile.flips());
        }
    }
}

Result<std::vector<PlacedTile>> parseTiles(std::string_view text) {
    std::vector<PlacedTile> tiles;
    for (auto start = std::ranges::find_if_not(text, separatesTiles); start != text.end();) {
        const auto end = std::find_if(start, text.end(), separatesTiles);
        const Result<PlacedTile> tile = parseTile({start, end});
        if (!tile) {
            return tl::unexpected(tile.error());
        }
        tiles.push_back(*tile);
        start = std::find_if_not(end, text.end(), separatesTiles);
    }
    return tiles;
}

} // namespace orb
