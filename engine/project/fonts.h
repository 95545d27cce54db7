#pragma once

#include "engine/platform/files.h"
#include "engine/xml/registry_file.h"

namespace orb {

struct InstalledFont {
    fs::path file;
    std::string family;
    bool isSubstitute = false; ///< The Family that was asked for is not installed.
};

/// The file that this machine draws a Family with. Returns nothing if the machine has no font at all.
std::optional<InstalledFont> findInstalledFont(const FontRecord& font);

/// Whether the bytes start as a TrueType, OpenType or WOFF file does.
bool isFont(std::string_view bytes);

} // namespace orb
