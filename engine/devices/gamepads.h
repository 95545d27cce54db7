#pragma once

#include "engine/stage/controls.h"

#include <set>

namespace orb {

/// Reads every gamepad that is plugged in, as the keys PadLeft, PadA and so on.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Returns the keys that have gone down or up since the last call.
    std::vector<KeyChange> poll();

private:
    bool isReady_;
    std::set<std::string> down_;
};

} // namespace orb
