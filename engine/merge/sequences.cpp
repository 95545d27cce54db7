#include "engine/merge/sequences.h"

#include <dtl/dtl.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <unordered_map>

namespace orb::merge {

namespace {

/// One side has put `items` in place of those of the base from `start` up to `end`.
struct Change {
    std::size_t start;
    std::size_t end;
    std::span<const std::string_view> items;
    bool isOurs;
};

/// The items of a list that the other list has too, as numbers, and where each is in its list.
struct Candidates {
    Candidates(const Items& own, const Items& other, std::unordered_map<std::string_view, int>& numbers) {
        const std::set<std::string_view> shared(other.begin(), other.end());
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (shared.contains(own[i])) {
                items.push_back(numbers.try_emplace(own[i], numbers.size()).first->second);
                places.push_back(i);
            }
        }
    }

    std::vector<int> items;
    std::vector<std::size_t> places;
};

/// A comparison costs the length times the number of differences, so a long list that has been reversed or
/// shuffled counts as changed throughout.
bool isTooScrambled(const std::vector<int>& before, const std::vector<int>& after) {
    constexpr double mostWork = 2e8;
    std::multiset<std::pair<int, int>> neighbours;
    for (std::size_t i = 1; i < before.size(); ++i) {
        neighbours.emplace(before[i - 1], before[i]);
    }
    double breaks = 0;
    for (std::size_t i = 1; i < after.size(); ++i) {
        breaks += neighbours.extract({after[i - 1], after[i]}).empty() ? 1 : 0;
    }
    return breaks * static_cast<double>(before.size() + after.size()) > mostWork;
}

/// The places, in the base and in the side, of a longest run of items that both have in the same order.
std::vector<std::pair<std::size_t, std::size_t>> matchesOf(const Items& base, const Items& side) {
    std::unordered_map<std::string_view, int> numbers;
    const Candidates before(base, side, numbers);
    const Candidates after(side, base, numbers);
    std::vector<std::pair<std::size_t, std::size_t>> matches;
    if (before.items.empty() || isTooScrambled(before.items, after.items)) {
        return matches;
    }
    dtl::Diff<int> comparison(before.items, after.items);
    comparison.compose();
    std::size_t inBase = 0;
    std::size_t inSide = 0;
    for (const auto& [item, step] : comparison.getSes().getSequence()) {
        if (step.type == dtl::SES_COMMON) {
            matches.emplace_back(before.places[inBase], after.places[inSide]);
        }
        inBase += step.type != dtl::SES_ADD ? 1 : 0;
        inSide += step.type != dtl::SES_DELETE ? 1 : 0;
    }
    return matches;
}

void addChanges(const Items& base, const Items& side, bool isOurs, std::vector<Change>& changes) {
    std::vector<std::pair<std::size_t, std::size_t>> matches = matchesOf(base, side);
    matches.emplace_back(base.size(), side.size());
    std::size_t start = 0;
    std::size_t first = 0;
    for (const auto& [inBase, inSide] : matches) {
        const std::span items = std::span(side).subspan(first, inSide - first);
        if (items.size() != inBase - start) {
            changes.push_back({start, inBase, items, isOurs});
        }
        // If the count is unchanged, each item replaces one item of the base.
        for (std::size_t i = 0; items.size() == inBase - start && i < items.size(); ++i) {
            changes.push_back({start + i, start + i + 1, items.subspan(i, 1), isOurs});
        }
        start = inBase + 1;
        first = inSide + 1;
    }
}

/// What one side has made of the base's items from `start` up to `end`.
Items versionOf(const Items& base, std::size_t start, std::size_t end, std::span<const Change> changes,
                bool isOurs) {
    Items version;
    const auto copyUpTo = [&](std::size_t place) {
        std::ranges::copy(std::span(base).subspan(start, place - start), std::back_inserter(version));
    };
    for (const Change& change : changes) {
        if (change.isOurs == isOurs) {
            copyUpTo(change.start);
            std::ranges::copy(change.items, std::back_inserter(version));
            start = change.end;
        }
    }
    copyUpTo(end);
    return version;
}

} // namespace

std::vector<Stretch> mergeSequences(const Items& base, const Items& ours, const Items& theirs) {
    std::vector<Change> changes;
    addChanges(base, ours, true, changes);
    addChanges(base, theirs, false, changes);
    std::ranges::stable_sort(changes, {},
                             [](const Change& change) { return std::pair(change.start, change.end); });
    std::vector<Stretch> stretches;
    const auto addAgreed = [&](const Items& items) { stretches.push_back({items, items}); };
    std::size_t done = 0;
    for (auto first = changes.begin(); first != changes.end();) {
        std::size_t end = first->end;
        auto last = first + 1;
        for (; last != changes.end() &&
               (last->start < end || (last->start == first->start && last->end == end));
             ++last) {
            end = std::max(end, last->end);
        }
        const std::span group(first, last);
        addAgreed(versionOf(base, done, first->start, {}, true));
        if (group.size() == 1) {
            addAgreed({first->items.begin(), first->items.end()});
        } else {
            stretches.push_back({versionOf(base, first->start, end, group, true),
                                 versionOf(base, first->start, end, group, false)});
        }
        done = end;
        first = last;
    }
    addAgreed(versionOf(base, done, base.size(), {}, true));
    return stretches;
}

Items split(std::string_view text, std::string_view separator) {
    Items items;
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        items.push_back(text.substr(start, end - start));
        start = end + separator.size();
    }
    return items;
}

MergedText mergeText(std::string_view base, std::string_view ours, std::string_view theirs,
                     std::string_view separator, const Marks& marks) {
    std::vector<std::string> items;
    bool hasConflict = false;
    for (const Stretch& stretch :
         mergeSequences(split(base, separator), split(ours, separator), split(theirs, separator))) {
        if (stretch.isConflict()) {
            items.emplace_back(marks.start);
        }
        items.insert(items.end(), stretch.ours.begin(), stretch.ours.end());
        if (stretch.isConflict()) {
            hasConflict = true;
            items.emplace_back(marks.middle);
            for (const std::string_view item : stretch.theirs) {
                items.push_back(std::string(marks.beforeTheirs).append(item));
            }
            items.emplace_back(marks.end);
        }
    }
    return {fmt::format("{}", fmt::join(items, separator)), hasConflict};
}

} // namespace orb::merge
