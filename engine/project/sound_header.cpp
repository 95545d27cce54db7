#include "engine/project/sound_header.h"

namespace orb {

bool isSoundData(std::string_view bytes) {
    constexpr std::size_t shortest = 12;
    if (bytes.size() < shortest) {
        return false;
    }
    const bool startsMp3Frame = bytes[0] == '\xFF' && (static_cast<unsigned char>(bytes[1]) & 0xE6U) == 0xE2U;
    return (bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE") || bytes.starts_with("OggS") ||
           bytes.starts_with("ID3") || startsMp3Frame;
}

} // namespace orb
