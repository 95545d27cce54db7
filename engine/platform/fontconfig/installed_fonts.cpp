#include "engine/platform/installed_fonts.h"

#include <fontconfig/fontconfig.h>

#include <array>
#include <memory>

namespace orb {

namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

std::vector<std::string> textsOf(const FcPattern* pattern, const char* key) {
    std::vector<std::string> texts;
    for (FcChar8* text = nullptr;
         FcPatternGetString(pattern, key, static_cast<int>(texts.size()), &text) == FcResultMatch;) {
        texts.emplace_back(reinterpret_cast<const char*>(text));
    }
    return texts;
}

Pattern patternFor(std::span<const std::string> families, bool isBold, bool isItalic) {
    Pattern wanted(FcPatternCreate(), FcPatternDestroy);
    for (const std::string& family : families) {
        FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
    }
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, isBold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddInteger(wanted.get(), FC_SLANT, isItalic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    return wanted;
}

/// Returns nothing for a format that text is not drawn with, such as Type 1 or an X11 bitmap.
std::optional<InstalledFont> installedFontOf(const FcPattern* font, int rank) {
    const std::vector<std::string> files = textsOf(font, FC_FILE);
    const std::vector<std::string> formats = textsOf(font, FC_FONTFORMAT);
    std::vector<std::string> families = textsOf(font, FC_FAMILY);
    if (files.empty() || families.empty() || formats.empty() ||
        (formats.front() != "TrueType" && formats.front() != "CFF") || files.front().ends_with(".cff")) {
        return std::nullopt;
    }
    return InstalledFont{files.front(), std::move(families), rank};
}

} // namespace

std::optional<InstalledFont> matchInstalledFont(std::span<const std::string> families, bool isBold,
                                                bool isItalic) {
    FcResult result{};
    const Pattern match(FcFontMatch(nullptr, patternFor(families, isBold, isItalic).get(), &result),
                        FcPatternDestroy);
    return match ? installedFontOf(match.get(), 0) : std::nullopt;
}

std::optional<InstalledFont> installedFontWith(char32_t character, bool mustBeColored) {
    static const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> sorted = [] {
        FcResult result{};
        const Pattern wanted =
            patternFor(std::array<std::string, 2>{"Liberation Sans", "sans-serif"}, false, false);
        return std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>(
            FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    }();
    for (int rank = 0; sorted && rank < sorted->nfont; ++rank) {
        FcCharSet* characters = nullptr;
        FcBool isColored = FcFalse;
        FcPatternGetBool(sorted->fonts[rank], FC_COLOR, 0, &isColored);
        if ((isColored == FcTrue || !mustBeColored) &&
            FcPatternGetCharSet(sorted->fonts[rank], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) == FcTrue) {
            if (std::optional<InstalledFont> font = installedFontOf(sorted->fonts[rank], rank)) {
                return font;
            }
        }
    }
    return std::nullopt;
}

} // namespace orb
