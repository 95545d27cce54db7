#pragma once

#include "engine/project/fonts.h"
#include "engine/project/registry.h"
#include "engine/text/typeface.h"

namespace orb {

/// The typefaces that one project's text is drawn with, each opened once. They last as long as the FontBook.
class FontBook {
public:
    explicit FontBook(Assets assets) : assets_(std::move(assets)) {}

    /// The entry's own typeface. Returns null for no entry, or where neither its File nor its Family is
    /// there.
    const Typeface* typefaceOf(const FontEntry* entry);

    /// The first of the project's fallback fonts that has the character, or null.
    const Typeface* projectFallbackFor(char32_t character, bool mustBeColored = false);

    /// The project's fallback for the character, or else the system's. Returns null if no font has it.
    const Typeface* fallbackFor(char32_t character, bool mustBeColored = false);

    const Typeface* typefaceOf(const InstalledFont& font, FontStyle style = {}) {
        return opened(font.file, font.families.front(), style);
    }

private:
    const Typeface* opened(const fs::path& file, const std::string& family, FontStyle style);

    Assets assets_;
    std::map<std::tuple<fs::path, std::string, FontStyle>, std::unique_ptr<Typeface>> typefaces_;
    std::map<std::string, const Typeface*> byEntryName_;
    std::optional<std::vector<fs::path>> fallbackFiles_;
    std::map<std::pair<char32_t, bool>, const Typeface*> fallbacks_;
};

} // namespace orb
