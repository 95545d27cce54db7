#pragma once

#include "engine/runtime/runtime.h"

namespace orb::robot {

/// A bit for each key, by its index among the keys that the robot knows.
using KeyBits = std::uint64_t;
inline constexpr std::size_t mostKeys = 64;

/// Input that is held for some steps.
struct Move {
    KeyBits keys = 0;
    int steps = 0;
    std::optional<Vec2> mouse; ///< Where the mouse goes first, in pixels of the Resolution.

    bool operator==(const Move&) const = default;
};

/// All the input of a run. It begins after `idleSteps`, since a test script cannot give any sooner.
using Trail = std::vector<Move>;
inline constexpr int idleSteps = 2;

int stepsOf(const Trail& trail);
/// The steps of `trail` from `first` up to `end`.
Trail partOf(const Trail& trail, int first, int end);
/// Adds moves to the end, and joins neighbours that hold the same keys.
void extend(Trail& trail, const Trail& more);

/// The start of a Trail. Many share one.
struct Lead {
    std::shared_ptr<const Trail> whole = std::make_shared<const Trail>();
    int steps = 0;

    Trail trail() const { return partOf(*whole, 0, steps); }
};

/// What a run must be sent to go from holding the keys `before` to `move`.
std::vector<Input> inputsFor(KeyBits before, const Move& move, const std::vector<std::string>& keys);
std::vector<StampedInput> inputsOf(const Trail& trail, const std::vector<std::string>& keys);

} // namespace orb::robot
