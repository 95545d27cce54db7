#pragma once

#include "engine/model/world/problem.h"

/// The files that give names to shaders and fonts.
namespace orb {

struct ShaderRecord {
    std::string name;
    std::string file;
    std::string help;
    Markup markup;
};

/// The family of the built-in default font, and of text whose own Family is missing.
inline constexpr const char* usualFamily = "Liberation Sans";

struct FontRecord {
    std::string name;
    std::string file; ///< A font file, used instead of `family`.
    std::string family;
    double size = 12; ///< Points at 96 dpi.
    bool bold = false;
    bool italic = false;
    Markup markup;

    double pixels() const { return size * 96 / 72; }
};

/// Returns the entries that can be read. A bad entry is only a warning, since it affects only its users.
std::vector<ShaderRecord> readShaderRegistry(std::string_view bytes, Problems& problems);
std::vector<FontRecord> readFontRegistry(std::string_view bytes, Problems& problems);

std::string writeRegistryOf(const std::vector<ShaderRecord>& shaders);
std::string writeRegistryOf(const std::vector<FontRecord>& fonts);

/// Returns the registry with `added` at its end, and all else kept, or nothing if it is not well-formed XML.
std::optional<std::string> withEntries(std::string_view bytes, const std::vector<ShaderRecord>& added);
std::optional<std::string> withEntries(std::string_view bytes, const std::vector<FontRecord>& added);

} // namespace orb
