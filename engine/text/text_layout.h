#pragma once

#include "engine/text/font_book.h"

namespace orb {

/// Text as glyphs in their places. Lengths are in ems, and Y points down.
struct TextLayout {
    struct Glyph {
        const Typeface* typeface = nullptr;
        unsigned index = 0;
        Vec2 offset; ///< From the start of its line's baseline.
    };

    struct Line {
        std::vector<Glyph> glyphs; ///< From left to right.
        double width = 0;
        double baseline = 0; ///< From the top of the text.
    };

    std::vector<Line> lines;
    Vec2 size;
    FontStyle style;
};

/// Shapes UTF-8 text in any script and direction. A character that `font` lacks comes from a fallback.
/// A line that is wider than `widest`, in ems, is broken at a space, or else within a word.
TextLayout layOutText(std::string_view text, const FontEntry* font, FontBook& fonts,
                      double widest = infinity);

/// Paints the text with an em of `size` pixels, and `margin` pixels of room on each side. `alignment` places
/// a short line, from 0 at the left to 1 at the right.
Image paintText(const TextLayout& layout, double alignment, double size, double margin);

/// The characters of UTF-8 text. A bad byte becomes U+FFFD.
std::u32string charactersOf(std::string_view text);

/// Whether the character belongs to the one before it, as an accent or a joiner does, and so shares its font.
bool continuesCluster(char32_t character);

/// After a character such as a heart, this asks for its picture in colour.
inline constexpr char32_t emojiSelector = 0xFE0F;

/// Whether a character is a picture in colour even with no `emojiSelector` after it.
bool isEmoji(char32_t character);

} // namespace orb
