#pragma once

#include <functional>
#include <string>
#include <vector>

/// Finds and changes what Lua code spells out, without running it. Comments are passed over.
namespace orb {

/// A string, or the name after `Properties.`.
struct Literal {
    /// What the code round it shows it to be.
    enum class Use {
        Unknown,
        Module,         ///< require "…"
        OptionalModule, ///< pcall(require, "…")
        Prefab,         ///< space:spawn("…")
        World,          ///< orb.loadWorld("…")
        Texture,        ///< Texture = "…"
        SoughtName,     ///< orb.find("…")
        GivenName,      ///< Name = "…"
        Class,          ///< Class = "…", or a comparison with it
        Compared,       ///< Any other that stands beside == or ~=.
        Property, ///< Properties.X, Properties["…"], Properties = {X = …}, or p.X after p = e.Properties
    };

    std::string text;
    Use use = Use::Unknown;
    bool isWhole = true; ///< False if `..` joins it to something.
    int line = 1;

    bool namesModule() const { return isWhole && (use == Use::Module || use == Use::OptionalModule); }
};

std::vector<Literal> literalsOf(std::string_view code);

/// Whether the code has `.key` or `["key"]`, of any table.
bool readsKey(std::string_view code, std::string_view key);

/// The code with each literal's text replaced. What stays the same keeps its spelling.
std::string withLiteralsMapped(std::string_view code, const std::function<std::string(const Literal&)>& map);

} // namespace orb
