#pragma once

#include <functional>
#include <string>
#include <vector>

/// Finds and changes what Lua code spells out, without running it. Comments are passed over.
namespace orb {

/// A string, or the name after `Properties.`.
struct Literal {
    /// How the surrounding code uses the literal.
    enum class Use {
        Unknown,
        Module,         ///< require "…"
        OptionalModule, ///< pcall(require, "…")
        Prefab,         ///< space:spawn("…")
        World,          ///< orb.loadWorld("…")
        Texture,        ///< Texture = "…"
        Sound,          ///< orb.playSound("…")
        SoughtName,     ///< orb.find("…")
        GivenName,      ///< Name = "…"
        Class,          ///< Class = "…", or a comparison with it
        Compared,       ///< Any other string beside == or ~=.
        Property, ///< Properties.X, Properties["…"], Properties = {X = …}, or p.X after p = e.Properties
    };

    std::string text;
    Use use = Use::Unknown;
    bool isWhole = true; ///< False if `..` joins the literal to something.
    int line = 1;

    bool namesModule() const { return isWhole && (use == Use::Module || use == Use::OptionalModule); }
};

std::vector<Literal> literalsOf(std::string_view code);

/// Whether the code has `.key` or `["key"]`, of any table.
bool readsKey(std::string_view code, std::string_view key);

/// Returns `code` with each literal replaced through `map`. Unchanged literals keep their spelling.
std::string withLiteralsMapped(std::string_view code, const std::function<std::string(const Literal&)>& map);

} // namespace orb
