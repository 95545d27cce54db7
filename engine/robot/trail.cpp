#include "engine/robot/trail.h"

namespace orb::robot {

int stepsOf(const Trail& trail) {
    int steps = 0;
    for (const Move& move : trail) {
        steps += move.steps;
    }
    return steps;
}

Trail partOf(const Trail& trail, int first, int end) {
    Trail part;
    for (int start = 0; const Move& move : trail) {
        if (const int kept = std::min(start + move.steps, end) - std::max(start, first); kept > 0) {
            part.push_back({move.keys, kept, move.mouse});
        }
        start += move.steps;
    }
    return part;
}

void extend(Trail& trail, const Trail& more) {
    for (const Move& move : more) {
        if (!trail.empty() && trail.back().keys == move.keys && !move.mouse) {
            trail.back().steps += move.steps;
        } else if (move.steps > 0) {
            trail.push_back(move);
        }
    }
}

std::vector<Input> inputsFor(KeyBits before, const Move& move, const std::vector<std::string>& keys) {
    std::vector<Input> inputs;
    if (move.mouse) {
        inputs.emplace_back(MouseMove{*move.mouse});
    }
    for (const bool isDown : {false, true}) {
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (((isDown ? move.keys & ~before : before & ~move.keys) >> i & 1U) != 0) {
                inputs.emplace_back(KeyChange{keys[i], isDown});
            }
        }
    }
    return inputs;
}

std::vector<StampedInput> inputsOf(const Trail& trail, const std::vector<std::string>& keys) {
    std::vector<StampedInput> inputs;
    KeyBits held = 0;
    std::int64_t step = idleSteps;
    for (const Move& move : trail) {
        for (Input& input : inputsFor(std::exchange(held, move.keys), move, keys)) {
            inputs.push_back({step, std::move(input)});
        }
        step += move.steps;
    }
    for (Input& input : inputsFor(held, {}, keys)) {
        inputs.push_back({step, std::move(input)});
    }
    return inputs;
}

} // namespace orb::robot
