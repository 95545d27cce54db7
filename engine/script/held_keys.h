#pragma once

#include "engine/model/world/input.h"

#include <map>
#include <set>

namespace orb::script {

/// The keys that are down, and so the actions.
class HeldKeys {
public:
    explicit HeldKeys(const InputActions& actions);

    /// Returns the key and the actions that have changed with it. That is nothing if the key was so already.
    std::vector<std::string> change(const std::string& key, bool isDown);

    void startStep() { pressed_.clear(); }

    /// `input` is a key or an action.
    bool isDown(std::string_view input) const { return down_.contains(input); }

    /// Whether it has gone down in this step, even if it is up again.
    bool wasPressed(std::string_view input) const { return pressed_.contains(input); }

    /// Fails, with a sentence for the user, unless `input` is a key or an action.
    Result<> check(std::string_view input) const;
    /// Whether `input` is a mouse button, or an action that has one.
    bool isOfMouse(std::string_view input) const;

    /// Notes that the game listens to a key or an action.
    void noteAsked(std::string_view input);

    /// An action counts as the first of its keys.
    const std::set<std::string, std::less<>>& asked() const { return asked_; }

private:
    std::map<std::string, std::vector<std::string>, std::less<>> actions_; ///< The keys of each action.
    std::set<std::string, std::less<>> down_;
    std::set<std::string, std::less<>> pressed_;
    std::set<std::string, std::less<>> asked_;
};

} // namespace orb::script
