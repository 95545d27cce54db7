#pragma once

#include <string>
#include <string_view>
#include <vector>

struct lua_State;

/// The calls that scripts can make. The bindings, the reference page, the definitions file and the
/// editor's completion all come from this table.
namespace orb {

struct ApiCall {
    std::string_view owner; ///< `orb`, `Element`, or the one kind of Element that has the call.
    std::string_view name;
    std::string_view parameters; ///< Spelled `name: type, other?: type`.
    std::string_view result;
    std::string_view help;
    int (*function)(lua_State*);

    /// The signature without types: `moveTo(x, y, seconds, easing?)`.
    std::string signature() const;
};

const std::vector<ApiCall>& apiCalls();

/// Returns the API reference in Markdown.
std::string apiReferencePage();

/// Returns the definitions file for the Lua language server.
std::string apiDefinitions();

} // namespace orb
