#pragma once

#include <string_view>

/// How a merge keeps the other side's version in a file that still opens. Each is a problem until it is
/// removed.
namespace orb {

/// The Lua comment that starts a conflict in an Event's text.
inline constexpr std::string_view scriptConflictMark = "-- <<<<<<< ours";

/// What the Name of a custom property starts with if it holds their value of the property that follows.
inline constexpr std::string_view conflictPropertyPrefix = "Theirs: ";

} // namespace orb
