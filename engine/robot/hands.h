#pragma once

#include "engine/robot/survey.h"
#include "engine/robot/trail.h"

#include <random>

namespace orb::robot {

/// The keys that a game reads, by what they have been seen to do.
struct Controls {
    std::vector<std::string> keys; ///< The order never changes, since Trails count by it.
    KeyBits left = 0;
    KeyBits right = 0;
    std::vector<KeyBits> lifting; ///< Each moves the player up or down.
    std::vector<KeyBits> others;  ///< Each does nothing that shows at the start, and may later.
    std::vector<KeyBits> buttons; ///< Those of the mouse, if the game reads it.

    /// Returns 0 if there is no room for another key.
    KeyBits bitOf(const std::string& key);
};

/// Makes up input as a restless player would: it holds a direction for a while, jumps now and then, and
/// waits.
class Hands {
public:
    /// `heading` is -1 or 1 to favour a side, or 0. With a `brink`, the first move is a leap to that side.
    Hands(const Controls& controls, std::uint64_t seed, int heading, int brink);

    /// The next few moves. They last about as long at any step rate.
    Trail next(Runtime& runtime, const Survey& survey);

private:
    bool chance(double share) { return std::uniform_real_distribution()(random_) < share; }

    int between(int least, int most) { return std::uniform_int_distribution(least, most)(random_); }

    KeyBits anyOf(const std::vector<KeyBits>& keys);

    KeyBits keyToward(int side) const { return side < 0 ? controls_.left : side > 0 ? controls_.right : 0; }

    Trail leap(int side);
    Trail useMouse(Runtime& runtime, const Survey& survey);
    Trail useKeys(const Survey& survey);

    const Controls& controls_;
    std::mt19937_64 random_;
    int side_;
    int brink_;
    double jumpiness_;
    double fickleness_;
};

} // namespace orb::robot
