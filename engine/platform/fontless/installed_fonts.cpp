#include "engine/platform/installed_fonts.h"

namespace orb {

std::optional<InstalledFont> matchInstalledFont(std::span<const std::string> /*families*/, bool /*isBold*/,
                                                bool /*isItalic*/) {
    return std::nullopt;
}

std::optional<InstalledFont> installedFontWith(char32_t /*character*/, bool /*mustBeColored*/) {
    return std::nullopt;
}

} // namespace orb
