#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <optional>
#include <string>

namespace orb {

/// A value, or a message for the user that says why there is none.
template <class Type = void>
using Result = tl::expected<Type, std::string>;

template <class... Arguments>
tl::unexpected<std::string> failure(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return tl::unexpected(fmt::format(format, std::forward<Arguments>(arguments)...));
}

} // namespace orb
