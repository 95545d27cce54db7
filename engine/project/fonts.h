#pragma once

#include "engine/platform/installed_fonts.h"
#include "engine/project/assets.h"
#include "engine/xml/registry_file.h"

namespace orb {

/// A project's fonts for the characters that a Sprite's own font lacks.
inline constexpr std::string_view fallbackFontFolder = "fonts/fallback";
/// Where an export puts the system's fonts that did that job. They are tried after the project's.
inline constexpr std::string_view systemFontFolder = "fonts/fallback/system";

/// The font that this machine draws a Family with. Returns nothing if the machine has no font at all.
std::optional<InstalledFont> findInstalledFont(const FontRecord& font);

/// Whether the installed font only stands in for a Family that is not installed.
bool isSubstitute(const InstalledFont& installed, const FontRecord& font);

/// The files in the two fallback folders, in the order in which they are tried.
std::vector<fs::path> fallbackFontsOf(const Assets& assets);

/// Whether the bytes start as a TrueType, OpenType or WOFF file does.
bool isFont(std::string_view bytes);

} // namespace orb
