#include "engine/robot/archive.h"

namespace orb::robot {
namespace {

/// A dead end is called a trap once this many attempts have failed to leave it.
constexpr int picksToProveTrap = 12;

Vec2 wayToGoal(const Arrival& arrival) {
    Vec2 nearest{infinity, infinity};
    for (const Target& target : arrival.situation.place.world->targets) {
        const Vec2 at = arrival.position;
        const Vec2 way = Vec2{std::clamp(at.x, target.box.left, target.box.right),
                              std::clamp(at.y, target.box.top, target.box.bottom)} -
                         at;
        nearest = target.isGoal && length(way) < length(nearest) ? way : nearest;
    }
    return nearest;
}

std::pair<std::uint64_t, std::size_t> phaseKeyOf(const Situation& situation) {
    return {situation.phase, PlaceHash()(situation.place)};
}

} // namespace

double gapToGoal(const Arrival& arrival) {
    return length(wayToGoal(arrival));
}

int sideOfGoal(const Arrival& arrival) {
    const double across = wayToGoal(arrival).x;
    return across == infinity || across == 0 ? 0 : across > 0 ? 1 : -1;
}

void Archive::add(const Outcome& outcome, const std::shared_ptr<const Trail>& trail,
                  const std::optional<Place>& from) {
    std::optional<Place> last = from;
    std::unordered_set<Place, PlaceHash> counted;
    for (const Arrival& arrival : outcome.arrivals) {
        if (!arrival.isFirm) {
            continue;
        }
        const Place& place = arrival.situation.place;
        Ground& ground = grounds_.try_emplace(place, Ground{entries_.size()}).first->second;
        if (counted.insert(place).second) {
            ++ground.visits;
            ++phaseVisits_[phaseKeyOf(arrival.situation)];
        }
        if (last && *last != place && std::ranges::find(ground.sources, *last) == ground.sources.end()) {
            ground.sources.push_back(*last);
            grounds_.at(*last).isExit = grounds_.at(*last).isExit || last->world != place.world;
        }
        last = place;
        keep(arrival, trail);
    }
    const bool hasLeft =
        !outcome.incidents.empty() && outcome.incidents.back().what == Incident::What::LeftWorld;
    if (last && (outcome.wasSentBack || outcome.success || hasLeft)) {
        grounds_.at(*last).isExit = true;
    }
}

void Archive::keep(const Arrival& arrival, const std::shared_ptr<const Trail>& trail) {
    const Entry entry{arrival, {trail, arrival.step}};
    const auto [found, isNew] =
        indexes_.try_emplace(arrival.situation, std::array{entries_.size(), entries_.size()});
    auto& [shortest, richest] = found->second;
    if (isNew) {
        entries_.push_back(entry);
    } else if (const Arrival& best = entries_[richest].arrival;
               arrival.progress > best.progress && richest == shortest && arrival.step > best.step) {
        richest = entries_.size();
        entries_.push_back(entry);
    } else if (arrival.progress > best.progress) {
        entries_[richest] = entry;
    } else if (const std::size_t index = arrival.progress == best.progress ? richest : shortest;
               arrival.step < entries_[index].arrival.step &&
               (index != richest || arrival.progress == best.progress)) {
        entries_[index] = {arrival, entry.lead, entries_[index].picks};
    }
    if (arrival.depth > deepest_) {
        deepest_ = arrival.depth;
        leastGap_ = infinity;
    }
    leastGap_ = arrival.depth == deepest_ ? std::min(leastGap_, gapToGoal(arrival)) : leastGap_;
    mostProgress_ = std::max(mostProgress_, arrival.progress);
}

double Archive::weightOf(const Entry& entry, bool seeksGoal, bool seeksProgress) const {
    constexpr double goalReach =
        250; // px. An entry that is this much further from the goal counts a third as much.
    const Arrival& arrival = entry.arrival;
    const auto visits = phaseVisits_.find(phaseKeyOf(arrival.situation));
    const bool hasPlayer = !arrival.situation.place.world->player.empty();
    double weight = 1 / std::pow(1 + entry.picks, hasPlayer ? 1.5 : 0.5) /
                    std::sqrt(hasPlayer && visits != phaseVisits_.end() ? visits->second : 1);
    weight *= arrival.situation.brink != 0 ? 4 : 1;
    weight *= arrival.depth == deepest_ ? 1 : 0.02;
    if (seeksGoal && arrival.depth == deepest_ && leastGap_ < infinity && hasPlayer) {
        weight *= std::exp((leastGap_ - gapToGoal(arrival)) / goalReach) + 1e-4;
    }
    return seeksProgress || !hasPlayer
               ? weight * std::pow(hasPlayer ? 0.4 : 0.3, mostProgress_ - arrival.progress)
               : weight;
}

const Archive::Entry* Archive::pick(std::mt19937_64& random) {
    constexpr std::size_t mostWeighed = 3000;
    if (entries_.empty()) {
        return nullptr;
    }
    const std::uint64_t mood = random() % 10;
    // In a large archive only some are weighed: the newest, and others by chance.
    std::vector<std::size_t> candidates;
    std::vector<double> weights;
    for (std::size_t i = 0; i < std::min(entries_.size(), mostWeighed); ++i) {
        candidates.push_back(entries_.size() <= mostWeighed || i < mostWeighed / 2
                                 ? entries_.size() - 1 - i
                                 : random() % entries_.size());
        weights.push_back(weightOf(entries_[candidates.back()], mood < 4, mood >= 8) + 1e-300);
    }
    return take(candidates[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)]);
}

const Archive::Entry* Archive::pickInSuspectedTrap(std::mt19937_64& random) {
    for (const DeadEnd& end : deadEnds()) {
        if (end.picks < picksToProveTrap) {
            return take(end.grounds[random() % end.grounds.size()]->entry);
        }
    }
    return nullptr;
}

const Archive::Entry* Archive::take(std::size_t index) {
    Entry& entry = entries_[index];
    ++entry.picks;
    ++grounds_.at(entry.arrival.situation.place).picks;
    return &entry;
}

KnownSituations Archive::known() const {
    KnownSituations all;
    for (const auto& [situation, indexes] : indexes_) {
        all.try_emplace(situation, entries_[indexes[0]].arrival.step, entries_[indexes[1]].arrival.progress);
    }
    return all;
}

std::vector<Archive::Trap> Archive::traps() const {
    std::vector<Trap> found;
    for (const DeadEnd& end : deadEnds()) {
        if (const Entry& bottom = entries_[end.grounds.front()->entry]; end.picks >= picksToProveTrap) {
            found.push_back({bottom.arrival, bottom.lead});
        }
    }
    return found;
}

std::vector<Archive::DeadEnd> Archive::deadEnds() const {
    // A place is free if a way leads from it to the start or to an exit.
    std::unordered_set<Place, PlaceHash> settled;
    const auto spreadFrom = [&](std::vector<Place> open) {
        std::vector<const Ground*> reached;
        while (!open.empty()) {
            const Place place = open.back();
            open.pop_back();
            if (settled.insert(place).second) {
                reached.push_back(&grounds_.at(place));
                open.insert(open.end(), reached.back()->sources.begin(), reached.back()->sources.end());
            }
        }
        return reached;
    };
    std::vector<const Ground*> all;
    for (const auto& [place, ground] : grounds_) {
        all.push_back(&ground);
        if (ground.isExit || ground.entry == 0 || place.world->player.empty()) {
            spreadFrom({place});
        }
    }
    // The bottom of a trap is where attempts pile up, and all that leads only there belongs to it.
    std::ranges::sort(all, {},
                      [](const Ground* ground) { return std::pair(-ground->visits, ground->entry); });
    std::vector<DeadEnd> found;
    for (const Ground* ground : all) {
        DeadEnd end{spreadFrom({entries_[ground->entry].arrival.situation.place})};
        for (const Ground* part : end.grounds) {
            end.picks += part->picks;
        }
        if (!end.grounds.empty()) {
            found.push_back(std::move(end));
        }
    }
    return found;
}

} // namespace orb::robot
