#include "engine/text/text_layout.h"

#include <hb.h>
#include <unicode/ubidi.h>
#include <unicode/utf16.h>

namespace orb {

namespace {

/// More text would not fit a raster at a readable size.
constexpr std::size_t mostLines = 200;
constexpr std::size_t mostCharactersInALine = 500;

constexpr char32_t zeroWidthJoiner = 0x200D;

using ShapingBuffer = std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)>;

ShapingBuffer newShapingBuffer() {
    return {hb_buffer_create(), hb_buffer_destroy};
}

/// What neighbouring characters must share to be shaped together.
struct RunTraits {
    const Typeface* typeface = nullptr;
    hb_script_t script = HB_SCRIPT_COMMON;
    UBiDiLevel level = 0; ///< Odd where the text runs from right to left.

    bool operator==(const RunTraits&) const = default;
};

struct TextRun {
    RunTraits traits;
    unsigned start = 0;
    int length = 0;
};

std::vector<std::u32string> linesOfText(std::string_view text) {
    std::vector<std::u32string> lines(1);
    for (const char32_t character : charactersOf(text)) {
        if (character == '\n' && lines.size() == mostLines) {
            break;
        }
        if (character == '\n') {
            lines.emplace_back();
        } else if (character != '\r' && lines.back().size() < mostCharactersInALine) {
            character == '\t' ? lines.back() += U"    " : lines.back() += character;
        }
    }
    return lines;
}

/// The embedding level of each character, by Unicode's bidirectional algorithm.
std::vector<UBiDiLevel> levelsOf(const std::u32string& line) {
    std::u16string units;
    for (const char32_t character : line) {
        U_IS_BMP(character) ? units += static_cast<char16_t>(character)
                            : units += {U16_LEAD(character), U16_TRAIL(character)};
    }
    const std::unique_ptr<UBiDi, decltype(&ubidi_close)> bidi(ubidi_open(), ubidi_close);
    UErrorCode error = U_ZERO_ERROR;
    ubidi_setPara(bidi.get(), units.data(), static_cast<int>(units.size()), UBIDI_DEFAULT_LTR, nullptr,
                  &error);
    std::vector<UBiDiLevel> levels;
    int unit = 0;
    for (const char32_t character : line) {
        levels.push_back(ubidi_getLevelAt(bidi.get(), unit));
        unit += U16_LENGTH(character);
    }
    return levels;
}

/// Spaces, digits and marks have no script of their own.
bool isNeutral(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

bool isSkinTone(char32_t character) {
    return character >= 0x1F3FB && character <= 0x1F3FF;
}

/// Whether a character must be shaped with the one before it, in that one's typeface.
bool staysInTypeface(const Typeface& typeface, char32_t before, char32_t character) {
    const bool isVariationSelector = character >= 0xFE00 && character <= 0xFE0F;
    return isVariationSelector || character == zeroWidthJoiner ||
           ((continuesCluster(character) || before == zeroWidthJoiner) && typeface.has(character));
}

/// The typeface for the cluster that starts `rest`. An emoji comes from a font in colour if there is one.
const Typeface* typefaceFor(std::u32string_view rest, const Typeface& own, FontBook& fonts) {
    const char32_t character = rest.front();
    const char32_t next = rest.size() > 1 ? rest[1] : 0;
    const bool asksForColor = next == emojiSelector || isSkinTone(next);
    if (own.has(character) && (!asksForColor || own.isColored())) {
        return &own;
    }
    const Typeface* found = asksForColor || isEmoji(character) ? fonts.fallbackFor(character, true) : nullptr;
    found = found != nullptr || own.has(character) ? found : fonts.fallbackFor(character);
    return found != nullptr ? found : &own;
}

/// The runs of a line, in reading order.
std::vector<TextRun> runsOf(const std::u32string& line, const Typeface& own, FontBook& fonts) {
    const std::vector<UBiDiLevel> levels = levelsOf(line);
    std::vector<TextRun> runs;
    for (unsigned i = 0; i < line.size(); ++i) {
        const bool continues = i > 0 && staysInTypeface(*runs.back().traits.typeface, line[i - 1], line[i]);
        RunTraits traits{continues ? runs.back().traits.typeface
                                   : typefaceFor(std::u32string_view(line).substr(i), own, fonts),
                         hb_unicode_script(hb_unicode_funcs_get_default(), line[i]), levels[i]};
        if (i > 0 && isNeutral(traits.script)) {
            traits.script = runs.back().traits.script;
        } else if (i > 0 && isNeutral(runs.back().traits.script)) {
            runs.back().traits.script = traits.script;
        }
        if (i == 0 || traits != runs.back().traits) {
            runs.push_back({traits, i});
        }
        ++runs.back().length;
    }
    return runs;
}

std::vector<TextRun> fromLeftToRight(const std::vector<TextRun>& runs) {
    std::vector<UBiDiLevel> levels;
    std::ranges::transform(runs, std::back_inserter(levels),
                           [](const TextRun& run) { return run.traits.level; });
    std::vector<std::int32_t> order(runs.size());
    ubidi_reorderVisual(levels.data(), static_cast<int>(levels.size()), order.data());
    std::vector<TextRun> ordered;
    std::ranges::transform(order, std::back_inserter(ordered),
                           [&](std::size_t index) { return runs[index]; });
    return ordered;
}

void appendShaped(TextLayout::Line& line, const std::u32string& text, const TextRun& run, FontStyle style) {
    const Typeface& typeface = *run.traits.typeface;
    const ShapingBuffer buffer = newShapingBuffer();
    hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(text.data()),
                        static_cast<int>(text.size()), run.start, run.length);
    hb_buffer_set_direction(buffer.get(), run.traits.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
    hb_buffer_set_script(buffer.get(),
                         run.traits.script); // No language is set, since that would be the machine's.
    hb_shape(typeface.shaper(), buffer.get(), nullptr, 0);
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const double unit = 1 / typeface.unitsPerEm();
    for (unsigned i = 0; i < count; ++i) {
        line.glyphs.push_back({&typeface,
                               glyphs[i].codepoint,
                               {line.width + places[i].x_offset * unit, -places[i].y_offset * unit}});
        line.width +=
            places[i].x_advance * unit + (places[i].x_advance != 0 ? typeface.addedWeight(style) : 0);
    }
}

/// Returns how many characters go on the first line: whole words if one fits, and at least one character.
template <class Fits>
std::size_t lengthOfFirstLine(const std::u32string& text, const Fits& fits) {
    if (text.size() <= 1 || fits(text)) {
        return text.size();
    }
    std::size_t fitting = 1;
    for (std::size_t tooMany = text.size(); fitting + 1 < tooMany;) {
        const std::size_t middle = (fitting + tooMany) / 2;
        (fits(text.substr(0, middle)) ? fitting : tooMany) = middle;
    }
    if (const std::size_t space = text.rfind(U' ', fitting); space != std::u32string::npos && space > 0) {
        return space;
    }
    while (fitting < text.size() && continuesCluster(text[fitting])) {
        ++fitting;
    }
    return fitting;
}

} // namespace

TextLayout layOutText(std::string_view text, const FontEntry* font, FontBook& fonts, double widest) {
    TextLayout layout{.style = font != nullptr ? FontStyle{font->bold, font->italic} : FontStyle()};
    const Typeface* own = fonts.typefaceOf(font);
    own = own != nullptr ? own : fonts.fallbackFor(' ');
    if (own == nullptr) {
        return layout;
    }
    const auto shaped = [&](const std::u32string& characters) {
        TextLayout::Line line;
        for (const TextRun& run : fromLeftToRight(runsOf(characters, *own, fonts))) {
            appendShaped(line, characters, run, layout.style);
        }
        return line;
    };
    const auto fits = [&](const std::u32string& start) {
        return widest == infinity || shaped(start).width <= widest;
    };
    for (std::u32string rest : linesOfText(text)) {
        do {
            const std::size_t length = lengthOfFirstLine(rest, fits);
            TextLayout::Line line = shaped(rest.substr(0, length));
            rest.erase(0, rest.find_first_not_of(U' ', length));
            line.baseline = own->ascent() + own->lineHeight() * static_cast<double>(layout.lines.size());
            layout.size = {std::max(layout.size.x, line.width),
                           std::max(line.baseline + own->descent(), 0.0)};
            layout.lines.push_back(std::move(line));
        } while (!rest.empty() && layout.lines.size() < mostLines);
    }
    return layout;
}

Image paintText(const TextLayout& layout, double alignment, double size, double margin) {
    const auto side = [&](double extent) { return static_cast<int>(std::ceil(extent * size + 2 * margin)); };
    Image image(side(layout.size.x), side(layout.size.y));
    for (const TextLayout::Line& line : layout.lines) {
        // A baseline between two rows of pixels would blur.
        const Vec2 start{margin + (layout.size.x - line.width) * alignment * size,
                         margin + std::round(line.baseline * size)};
        for (const auto& [typeface, index, offset] : line.glyphs) {
            typeface->paint(image, index, start + offset * size, size, layout.style);
        }
    }
    return image;
}

std::u32string charactersOf(std::string_view text) {
    const ShapingBuffer buffer = newShapingBuffer();
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* decoded = hb_buffer_get_glyph_infos(buffer.get(), &count);
    std::u32string characters;
    std::transform(decoded, decoded + count, std::back_inserter(characters),
                   [](const hb_glyph_info_t& each) { return each.codepoint; });
    return characters;
}

bool isEmoji(char32_t character) {
    // ICU knows this too, but its tables would weigh on every exported game.
    constexpr std::u32string_view older = U"⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽"
                                          U"⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕";
    return (character >= 0x1F000 && character < 0x1FB00) || std::ranges::binary_search(older, character);
}

bool continuesCluster(char32_t character) {
    const hb_unicode_general_category_t category =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return isSkinTone(character) || category == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
           category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

} // namespace orb
