#pragma once

#include "engine/platform/process.h"

#include <optional>
#include <span>
#include <vector>

/// The fonts of the system. An exported game sees none, so that it looks the same on every machine.
namespace orb {

/// Fonts that come with the editor, on a system that has no package of them.
inline fs::path shippedFontFolder() {
    return builtInFolder() / "typefaces";
}

struct InstalledFont {
    fs::path file;
    std::vector<std::string> families; ///< Its names, of which there is at least one.
    int rank = 0;                      ///< For a fallback, its place in the system's order of preference.
};

/// The best match for the first of `families` that is installed, or else the system's substitute.
std::optional<InstalledFont> matchInstalledFont(std::span<const std::string> families, bool isBold,
                                                bool isItalic);

/// The first font that has the character, in the system's order for a plain sans-serif.
std::optional<InstalledFont> installedFontWith(char32_t character, bool mustBeColored = false);

} // namespace orb
