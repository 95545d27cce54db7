#pragma once

#include "engine/model/world/world.h"

/// Help with typing Lua. Each function takes the line up to the caret.
namespace orb {

struct Completion {
    std::size_t typed = 0; ///< The bytes before the caret that a word would replace.
    std::vector<std::string> words;
};

/// Calls and properties after `.` or `:`; in quotes, the world's Names, the events and the keys.
/// None once a whole word has been typed.
Completion completionFor(const World& world, std::string_view line);

/// The signature and help of the call whose bracket has just been opened; else blank.
std::string callTipFor(std::string_view line);

/// Whether the next line belongs one level deeper.
bool opensBlock(std::string_view line);

} // namespace orb
