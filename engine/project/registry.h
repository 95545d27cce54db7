#pragma once

#include "engine/project/assets.h"
#include "engine/xml/registry_file.h"

namespace orb {

inline constexpr std::string_view shaderRegistryPath = "shaders/shader_registry.xml";
inline constexpr std::string_view fontRegistryPath = "fonts/font_registry.xml";

/// A line of a registry, and the file that it names if that exists.
template <class Record>
struct Registered : Record {
    std::optional<Asset> found;
    bool isBuiltIn = false;
};

using ShaderEntry = Registered<ShaderRecord>;
using FontEntry = Registered<FontRecord>;

/// The shaders and fonts that a world can name: the project's, then the built-in entries with other names.
struct Registry {
    std::vector<ShaderEntry> shaders;
    std::vector<FontEntry> fonts;
    Problems problems;

    /// These lookups return null for an unknown name.
    const ShaderEntry* shader(std::string_view name) const;
    const FontEntry* font(std::string_view name) const;
};

Registry loadRegistry(const Assets& assets);

/// The project's two registries, whether or not they exist, its fallback fonts, and the files that any entry
/// names.
std::vector<fs::path> filesOf(const Assets& assets, const Registry& registry);

template <class Record>
std::string writeRegistry(const std::vector<Registered<Record>>& entries) {
    return writeRegistryOf(std::vector<Record>(entries.begin(), entries.end()));
}

} // namespace orb
