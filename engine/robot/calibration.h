#pragma once

#include "engine/robot/attempt.h"

namespace orb::robot {

/// Watches the game with no input, which fills in `game.restless`. Then it tries each key that the game asks
/// about or that its scripts name. Of keys that do the same, one is kept, and one that starts the game again
/// is left out. `keys` keep their order.
Controls calibrate(Game& game, std::vector<std::string> keys, const std::stop_token& stop);

} // namespace orb::robot
