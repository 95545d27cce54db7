#include "engine/script/held_keys.h"

#include <fmt/ranges.h>

#include <ranges>

namespace orb::script {

HeldKeys::HeldKeys(const InputActions& actions) {
    for (const InputAction& action : actions) {
        if (!isKeyName(action.name)) {
            actions_[action.name] = action.keyList();
        }
    }
}

std::vector<std::string> HeldKeys::change(const std::string& key, bool isDown) {
    std::vector<std::string> changed;
    const auto set = [&](const std::string& input, bool isHeld) {
        if (isHeld ? down_.insert(input).second : down_.erase(input) > 0) {
            changed.push_back(input);
        }
    };
    set(key, isDown);
    for (const auto& [action, keys] : actions_) {
        set(action, std::ranges::any_of(keys, [&](const std::string& each) { return down_.contains(each); }));
    }
    if (isDown) {
        pressed_.insert(changed.begin(), changed.end());
    }
    return changed;
}

void HeldKeys::noteAsked(std::string_view input) {
    const auto action = actions_.find(input);
    const std::string_view key =
        action == actions_.end() || action->second.empty() ? input : action->second.front();
    if (!asked_.contains(key) && isKeyName(key)) {
        asked_.emplace(key);
    }
}

Result<> HeldKeys::check(std::string_view input) const {
    return actions_.contains(input) || isKeyName(input)
               ? Result<>()
               : failure("{} is neither a key nor an action: the actions are {}", inQuotes(input),
                         fmt::join(std::views::keys(actions_), ", "));
}

bool HeldKeys::isOfMouse(std::string_view input) const {
    const auto isButton = [](std::string_view key) { return key.starts_with("Mouse"); };
    const auto action = actions_.find(input);
    return action == actions_.end() ? isButton(input) : std::ranges::any_of(action->second, isButton);
}

} // namespace orb::script
