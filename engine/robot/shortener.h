#pragma once

#include "engine/robot/attempt.h"

#include <deque>

namespace orb::robot {

/// Holds the best way to the goal, and proposes ways that are shorter or tidier.
class Shortener {
public:
    /// Takes a way that has been seen to succeed, if it is better than the best. Returns true if it is.
    bool offer(const Outcome& outcome);
    /// Looks for a moment that this outcome reached sooner than the best way does, to go on from there as
    /// that does.
    void lookForShortcut(const Outcome& outcome);

    /// The next way to try. Nothing once every small change has failed.
    std::optional<Trail> propose();

    const std::optional<Outcome>& best() const { return best_; }

private:
    /// In cost and in moves. That tells one shortcut from another, even after other parts of the way have
    /// changed.
    std::pair<int, int> savingOf(const Trail& trail) const;
    std::optional<Trail> changeOf(std::size_t number) const;

    std::optional<Outcome> best_;
    std::unordered_map<Situation, int, SituationHash>
        lastSteps_; ///< When the best way is last in each situation.
    std::deque<Trail> shortcuts_;
    std::set<std::pair<int, int>> triedSavings_;
    std::size_t next_ = 0;
    std::size_t failures_ = 0; ///< Changes that have been proposed since the last that was taken.
};

} // namespace orb::robot
