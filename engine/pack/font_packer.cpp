#include "engine/pack/font_packer.h"

#include "engine/project/lua_text.h"
#include "engine/text/text_layout.h"

#include <fmt/ranges.h>
#include <hb-ot.h>
#include <hb-subset.h>

#include <charconv>

namespace orb {

namespace {

constexpr std::size_t largestWholeFallback = 1 << 20; ///< In bytes.

/// The characters that code gives by number, as in "\u{2665}" or utf8.char(9829, 0x2666).
std::u32string numberedCharactersIn(std::string_view code) {
    std::u32string characters;
    for (const auto& [opening, isEscape] :
         {std::pair<std::string_view, bool>("\\u{", true), {"utf8.char(", false}}) {
        for (std::size_t at = code.find(opening); at != std::string_view::npos; at = code.find(opening, at)) {
            at += opening.size();
            for (bool goesOn = true; goesOn;) {
                at = std::min(code.find_first_not_of(", ", at), code.size());
                const bool hasPrefix = code.substr(at).starts_with("0x");
                std::uint32_t number = 0;
                const auto [end, error] =
                    std::from_chars(code.data() + at + (hasPrefix ? 2 : 0), code.data() + code.size(), number,
                                    isEscape || hasPrefix ? 16 : 10);
                at = static_cast<std::size_t>(end - code.data());
                goesOn = error == std::errc();
                characters.append(goesOn ? 1 : 0, number);
            }
        }
    }
    return characters;
}

/// A shaper may take a character apart, and then needs its parts.
void addWithParts(hb_set_t* set, hb_codepoint_t character) {
    for (hb_codepoint_t second = 0; character != 0;) {
        hb_set_add(set, character);
        if (hb_unicode_decompose(hb_unicode_funcs_get_default(), character, &character, &second) == 0) {
            break;
        }
        hb_set_add(set, second);
    }
}

/// Returns blank if HarfBuzz cannot cut the font.
std::string subsetOf(const Typeface& typeface, const std::set<char32_t>& characters) {
    hb_subset_input_t* input = hb_subset_input_create_or_fail();
    for (const char32_t character : characters) {
        addWithParts(hb_subset_input_unicode_set(input), character);
    }
    hb_set_add_range(hb_subset_input_set(input, HB_SUBSET_SETS_NAME_ID), 0, HB_OT_NAME_ID_LICENSE_URL);
    hb_face_t* subset = hb_subset_or_fail(hb_font_get_face(typeface.shaper()), input);
    hb_blob_t* blob = hb_face_reference_blob(subset != nullptr ? subset : hb_face_get_empty());
    unsigned length = 0;
    const char* data = hb_blob_get_data(blob, &length);
    std::string bytes(data, data + length);
    hb_blob_destroy(blob);
    hb_face_destroy(subset);
    hb_subset_input_destroy(input);
    return bytes;
}

} // namespace

void FontPacker::addText(std::string_view text, const FontEntry* font) {
    if (text.empty()) {
        return;
    }
    hasSpriteText_ = true;
    const Typeface* own = fonts_.typefaceOf(font);
    for (const char32_t character : charactersOf(text) + U' ') {
        spriteCharacters_.insert(character);
        if (own == nullptr || !own->has(character)) {
            lacking_.insert(character);
        }
    }
}

void FontPacker::addScriptText(std::string_view text) {
    std::ranges::copy(charactersOf(text), std::inserter(scriptCharacters_, scriptCharacters_.end()));
}

void FontPacker::addCode(std::string_view code) {
    for (const Literal& literal : literalsOf(code)) {
        addScriptText(literal.text);
    }
    std::ranges::copy(numberedCharactersIn(code), std::inserter(scriptCharacters_, scriptCharacters_.end()));
}

void FontPacker::expectScriptText() {
    showsScriptText_ = true;
    for (char32_t character = ' '; character <= '~'; ++character) {
        scriptCharacters_.insert(character);
    }
}

std::string FontPacker::addFont(const FontRecord& font, std::string bytes) {
    std::unique_ptr<Typeface> typeface = Typeface::open(bytes, font.family, {font.bold, font.italic});
    if (typeface) {
        bytes = typeface->unpackedFile();
        notices_.insert(typeface->notice());
        if (!font.name.empty()) {
            shipped_.push_back(std::move(typeface));
        }
    }
    return bytes;
}

std::vector<FontPacker::SystemFont> FontPacker::systemFallbacks() {
    std::set<char32_t> shown = spriteCharacters_;
    if (showsScriptText_) {
        shown.insert(scriptCharacters_.begin(), scriptCharacters_.end());
        std::ranges::copy_if(shown, std::inserter(lacking_, lacking_.end()), [&](char32_t character) {
            return std::ranges::any_of(shipped_,
                                       [&](const auto& typeface) { return !typeface->has(character); });
        });
    }
    std::map<int, InstalledFont> byRank;
    // Returns whether any font has the character.
    const auto supply = [&](char32_t character, bool mustBeColored) {
        if (character < ' ' || fonts_.projectFallbackFor(character, mustBeColored) != nullptr) {
            return true;
        }
        const std::optional<InstalledFont> font = installedFontWith(character, mustBeColored);
        if (font) {
            byRank.try_emplace(font->rank, *font);
        }
        return font.has_value();
    };
    for (const char32_t character : lacking_) {
        if (!isEmoji(character) || !supply(character, true)) {
            supply(character, false);
        }
    }
    if (shown.contains(emojiSelector)) {
        for (const char32_t character : shown) {
            supply(character, true);
        }
    }
    std::vector<SystemFont> files;
    for (const InstalledFont& font : std::views::values(byRank)) {
        if (const Typeface* typeface = fonts_.typefaceOf(font)) {
            const std::string_view whole = typeface->unpackedFile();
            const bool isCut = whole.size() > largestWholeFallback || whole.starts_with("ttcf");
            const std::string cut = isCut ? subsetOf(*typeface, shown) : "";
            files.push_back({font.families.front() == usualFamily ? "" : font.file,
                             fs::path(systemFontFolder) /
                                 fmt::format("{:03}-{}", files.size(), font.file.filename().string()),
                             cut.empty() ? std::string(whole) : cut});
            notices_.insert(typeface->notice());
        }
    }
    return files;
}

std::string FontPacker::notices() const {
    return fmt::to_string(fmt::join(notices_, "\n"));
}

} // namespace orb
