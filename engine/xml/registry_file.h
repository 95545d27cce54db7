#pragma once

#include "engine/model/problem.h"

#include <functional>

/// The files that give names to shaders and fonts.
namespace orb {

struct ShaderRecord {
    std::string name;
    std::string file;
    std::string help;
    Markup markup;
};

struct FontRecord {
    std::string name;
    std::string file; ///< In place of a family.
    std::string family;
    double size = 12; ///< Points at 96 dpi.
    bool bold = false;
    bool italic = false;
    Markup markup;

    double pixels() const { return size * 96 / 72; }
};

/// The entries that can be read. Each other one is a warning, since only what uses it suffers.
std::vector<ShaderRecord> readShaderRegistry(std::string bytes, Problems& problems);
std::vector<FontRecord> readFontRegistry(std::string bytes, Problems& problems);

std::string writeRegistryOf(const std::vector<ShaderRecord>& shaders);
std::string writeRegistryOf(const std::vector<FontRecord>& fonts);

/// Changes the values of attributes with one name, and leaves the rest of the text as it is.
/// A file that changes comes back as UTF-8. One that is not XML comes back unchanged.
std::string withAttributesMapped(const std::string& bytes, std::string_view name,
                                 const std::function<std::string(const std::string&)>& map);

} // namespace orb
