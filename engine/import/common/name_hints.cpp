#include "engine/import/common/name_hints.h"

#include <algorithm>
#include <array>
#include <vector>

namespace orb::importing {
namespace {

/// Each list has a space before and after every word. A word also matches with an s or an es after it.
constexpr std::array<std::pair<NameHint, std::string_view>, 7> usualWords{{
    {NameHint::Main, " main level world map foreground fg midground middleground stage "},
    {NameHint::Ground,
     " ground floor wall platform terrain block brick pipe ceiling slope ramp ledge bound boundary "
     "boundaries border land dirt stone rock static crate bridge "},
    {NameHint::Actor,
     " spawn spawner start player hero enemy enemies monster mob npc boss actor character entity "
     "entities coin gem item pickup collectible collectable powerup key star fruit chest door exit goal "
     "finish flag portal teleport teleporter warp checkpoint savepoint path route patrol waypoint camera "
     "sign switch button lever marker goomba turtle "},
    {NameHint::Picture,
     " background bg back backdrop behind below above overlay overhead front fringe deco decor "
     "decoration decorative decal detail prop scenery foliage plant shadow shading light sky cloud "
     "parallax far distant nocollision nocollide noncolliding nonsolid notsolid "},
    {NameHint::Collision,
     " collision collide collider collidable colliding colision coll solid obstacle blocking "
     "blocked blocker impassable hitbox physics "},
    {NameHint::OneWay, " oneway semisolid unisolid jumpthrough jumpthru passthrough dropthrough "},
    {NameHint::Trigger,
     " trigger sensor zone area region event ladder climb climbable stair vine rope water liquid lava "
     "acid hazard spike trap danger damage death deadly kill killzone deathzone "},
}};

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// Splits at whatever is not a letter, and where a capital follows a small letter.
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    char before = ' ';
    for (const char letter : name) {
        if (isLetter(letter)) {
            if (!isLetter(before) || (before >= 'a' && letter < 'a')) {
                words.emplace_back();
            }
            words.back() += letter < 'a' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        before = letter;
    }
    return words;
}

NameHint hintOfWord(const std::string& word) {
    for (const std::string_view ending : {"", "s", "es"}) {
        const std::string stem = word.ends_with(ending) ? word.substr(0, word.size() - ending.size()) : word;
        for (const auto& [hint, list] : usualWords) {
            if (list.find(' ' + stem + ' ') != std::string_view::npos) {
                return hint;
            }
        }
    }
    return NameHint::None;
}

} // namespace

NameHint hintOf(std::string_view name) {
    constexpr std::size_t longest = 200;
    const std::vector<std::string> words = wordsOf(name.substr(0, longest));
    NameHint strongest = NameHint::None;
    for (std::size_t i = 0; i < words.size(); ++i) {
        // Two words can be one, as in "one way", "back ground" or "no collision".
        const NameHint ofBoth = i + 1 < words.size() ? hintOfWord(words[i] + words[i + 1]) : NameHint::None;
        strongest = std::max(strongest, ofBoth != NameHint::None ? ofBoth : hintOfWord(words[i]));
        i += ofBoth != NameHint::None ? 1 : 0;
    }
    return strongest;
}

std::string squeezed(std::string_view name) {
    std::string all;
    for (const std::string& word : wordsOf(name)) {
        all += word;
    }
    return all;
}

} // namespace orb::importing
