#pragma once

#include <string_view>

namespace orb {

/// Whether the bytes begin as a wav, an ogg or an mp3 does.
bool isSoundData(std::string_view bytes);

} // namespace orb
