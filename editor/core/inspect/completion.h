#pragma once

#include "engine/model/world/world.h"

/// Help with typing Lua. Each function takes the line up to the caret.
namespace orb {

struct Completion {
    std::size_t typed = 0; ///< The bytes before the caret that a word would replace.
    std::vector<std::string> words;
};

/// Offers calls and properties after `.` or `:`, and Names, events and keys inside quotes. Offers nothing
/// once a whole word has been typed.
Completion completionFor(const World& world, std::string_view line);

/// Returns the signature and help of the call whose bracket has just been opened, or an empty string.
std::string callTipFor(std::string_view line);

/// Whether the next line belongs one level deeper.
bool opensBlock(std::string_view line);

} // namespace orb
