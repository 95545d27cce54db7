#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace orb {

inline constexpr std::string_view whitespace = " \t\r\n";

std::string_view trimmed(std::string_view text);

/// Ignores the case of ASCII letters only, so that it does not depend on the locale.
bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// The offset of the first byte that is not UTF-8, or starts a character that XML cannot hold.
std::optional<std::size_t> findUnwritable(std::string_view text);

/// Formats `text` for a message: in quotes, on one line, and cut short if long.
std::string inQuotes(std::string_view text);

/// Formats a count with its noun: "1 world", "2 worlds".
std::string counted(std::size_t count, std::string_view noun);

/// Returns the entry of `names` with the smallest edit distance to `given`.
std::string_view nearestName(std::string_view given, std::span<const std::string_view> names);

} // namespace orb
