#pragma once

#include <string_view>

/// Marks with which a merge keeps the other side's version in a file that still opens. Each mark is reported
/// as a problem until it is removed.
namespace orb {

/// The Lua comment that starts a conflict in an Event's text.
inline constexpr std::string_view scriptConflictMark = "-- <<<<<<< ours";

/// Starts the Name of a custom property that holds THEIRS' value. The rest names the conflicting property.
inline constexpr std::string_view conflictPropertyPrefix = "Theirs: ";

} // namespace orb
