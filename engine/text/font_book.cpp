#include "engine/text/font_book.h"

namespace orb {

const Typeface* FontBook::typefaceOf(const FontEntry* entry) {
    if (entry == nullptr) {
        return nullptr;
    }
    const auto [known, isNew] = byEntryName_.try_emplace(entry->name);
    if (isNew) {
        const FontStyle style{entry->bold, entry->italic};
        known->second = entry->found ? opened(entry->found->file, entry->family, style) : nullptr;
        if (const auto installed = known->second == nullptr ? findInstalledFont(*entry) : std::nullopt) {
            known->second = typefaceOf(*installed, style);
        }
    }
    return known->second;
}

const Typeface* FontBook::projectFallbackFor(char32_t character, bool mustBeColored) {
    if (!fallbackFiles_) {
        fallbackFiles_ = fallbackFontsOf(assets_);
    }
    for (const fs::path& file : *fallbackFiles_) {
        if (const Typeface* typeface = opened(file, {}, {});
            typeface != nullptr && typeface->has(character) && (typeface->isColored() || !mustBeColored)) {
            return typeface;
        }
    }
    return nullptr;
}

const Typeface* FontBook::fallbackFor(char32_t character, bool mustBeColored) {
    const auto [known, isNew] = fallbacks_.try_emplace({character, mustBeColored});
    if (isNew) {
        known->second = projectFallbackFor(character, mustBeColored);
        if (const auto installed =
                known->second == nullptr ? installedFontWith(character, mustBeColored) : std::nullopt) {
            known->second = typefaceOf(*installed);
        }
    }
    return known->second;
}

const Typeface* FontBook::opened(const fs::path& file, const std::string& family, FontStyle style) {
    const auto [known, isNew] = typefaces_.try_emplace({file, family, style});
    if (isNew) {
        known->second = Typeface::open(readFile(file).value_or(""), family, style);
    }
    return known->second.get();
}

} // namespace orb
