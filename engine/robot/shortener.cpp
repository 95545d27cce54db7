#include "engine/robot/shortener.h"

#include <climits>

namespace orb::robot {
namespace {

constexpr std::size_t changesOfAMove = 6;

/// A line of the test is worth a few steps of the way.
int costOf(const Trail& trail) {
    return stepsOf(trail) + 6 * static_cast<int>(trail.size());
}

Trail joined(const Trail& first, const Trail& second) {
    Trail whole;
    extend(whole, first);
    extend(whole, second);
    return whole;
}

} // namespace

std::pair<int, int> Shortener::savingOf(const Trail& trail) const {
    return {costOf(best_->trail) - costOf(trail),
            static_cast<int>(std::ssize(best_->trail) - std::ssize(trail))};
}

bool Shortener::offer(const Outcome& outcome) {
    constexpr int leastSaving = 20;
    if (best_ && costOf(outcome.trail) >= costOf(best_->trail)) {
        return false;
    }
    best_ = outcome;
    failures_ = 0;
    lastSteps_.clear();
    shortcuts_.clear();
    for (const Arrival& arrival : outcome.arrivals | std::views::filter(&Arrival::isFirm)) {
        lastSteps_[arrival.situation] = arrival.step;
    }
    // Where the way comes back to a situation that it has been in, the loop between may not be needed.
    for (int end = 0; const Arrival& arrival : outcome.arrivals | std::views::filter(&Arrival::isFirm)) {
        if (const int last = lastSteps_.at(arrival.situation);
            arrival.step >= end && last > arrival.step + leastSaving) {
            shortcuts_.push_back(
                joined(partOf(outcome.trail, 0, arrival.step), partOf(outcome.trail, last, INT_MAX)));
            Trail waiting =
                partOf(outcome.trail, 0, arrival.step); // If the loop only passed the time, a wait does too.
            extend(waiting, {{0, last - arrival.step}});
            shortcuts_.push_back(joined(waiting, partOf(outcome.trail, last, INT_MAX)));
            end = (arrival.step + last) / 2;
        }
    }
    // A key may have made no difference anywhere.
    for (KeyBits key = 1; key != 0; key <<= 1U) {
        Trail without = outcome.trail;
        std::ranges::for_each(without, [&](Move& move) { move.keys &= ~key; });
        shortcuts_.push_back(joined(without, {}));
    }
    // What has failed for the last way is not tried again for each small gain.
    std::erase_if(shortcuts_, [&](const Trail& each) {
        return savingOf(each).first <= 0 || triedSavings_.contains(savingOf(each));
    });
    std::ranges::sort(shortcuts_, {}, costOf);
    return true;
}

void Shortener::lookForShortcut(const Outcome& outcome) {
    constexpr std::size_t mostWaiting = 16;
    int saving = 10;
    Trail shortcut;
    for (const Arrival& arrival : outcome.arrivals) {
        if (const auto later = lastSteps_.find(arrival.situation);
            later != lastSteps_.end() && arrival.isFirm && later->second - arrival.step > saving) {
            saving = later->second - arrival.step;
            shortcut =
                joined(partOf(outcome.trail, 0, arrival.step), partOf(best_->trail, later->second, INT_MAX));
        }
    }
    if (!shortcut.empty() && shortcuts_.size() < mostWaiting) {
        shortcuts_.push_back(std::move(shortcut));
    }
}

std::optional<Trail> Shortener::propose() {
    if (!shortcuts_.empty()) {
        Trail shortcut = std::move(shortcuts_.front());
        shortcuts_.pop_front();
        triedSavings_.insert(savingOf(shortcut));
        return shortcut;
    }
    while (best_ && failures_ < changesOfAMove * best_->trail.size()) {
        ++failures_;
        if (std::optional<Trail> changed = changeOf(next_++)) {
            return changed;
        }
    }
    return std::nullopt;
}

/// Each kind of change goes over all the moves before the next kind does, and the boldest comes first.
std::optional<Trail> Shortener::changeOf(std::size_t number) const {
    Trail trail = best_->trail;
    const std::size_t index = trail.size() - 1 - number % trail.size();
    const std::size_t kind = number / trail.size() % changesOfAMove;
    Move& move = trail[index];
    const std::size_t count = std::array<std::size_t, changesOfAMove>{3, 2, 1, 1, 1, 1}.at(kind);
    if (index + count > trail.size() || (move.mouse && kind > 0)) {
        return std::nullopt;
    }
    if (kind == 0 || kind == 2) {
        std::for_each_n(&move, count, [](Move& dropped) { dropped = {}; });
    } else if (kind == 4) {
        move.steps /= 2;
    } else { // It does as its neighbour does, which keeps the timing of all that follows.
        const KeyBits keys = kind == 5   ? (index + 1 < trail.size() ? trail[index + 1].keys : 0)
                             : index > 0 ? trail[index - 1].keys
                                         : 0;
        std::for_each_n(&move, count, [&](Move& changed) { changed.keys = keys; });
    }
    Trail tidied = joined(trail, {});
    return !tidied.empty() && costOf(tidied) < costOf(best_->trail) ? std::optional(std::move(tidied))
                                                                    : std::nullopt;
}

} // namespace orb::robot
