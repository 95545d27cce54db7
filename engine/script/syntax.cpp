#include "engine/script/syntax.h"

#include "engine/platform/plain_locale.h"
#include "engine/script/load_text.h"

#include <fmt/core.h>

#include <charconv>
#include <memory>

namespace orb {

std::optional<SyntaxError> findSyntaxError(std::string_view source) {
    const PlainLocale locale;
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    std::optional<SyntaxError> error;
    if (!script::loadText(lua.get(), source, "")) {
        const std::string_view text = lua_tostring(lua.get(), -1);
        error = SyntaxError{1, std::string(text)};
        if (text.starts_with(':')) {
            std::from_chars(text.data() + 1, text.data() + text.size(), error->line);
            error->message = text.substr(text.find(' ') + 1);
        }
    }
    lua_pop(lua.get(), 1);
    return error;
}

std::string chunkOf(const Event& event) {
    return fmt::format("local {} = ...; {}", infoOf(event.kind).parameters, event.code);
}

} // namespace orb
