#pragma once

#include "engine/robot/attempt.h"

namespace orb::robot {

/// The situations that have been reached, each with the input that leads there. It chooses where to go on
/// from.
class Archive {
public:
    struct Entry {
        Arrival arrival;
        Lead lead;
        int picks = 0;
    };

    /// A place that attempts got into, and none out of.
    struct Trap {
        Arrival arrival;
        Lead lead;
    };

    /// Keeps the shortest way to each situation, and the one that has done the most on its way. `from` is the
    /// place that the attempt went on from.
    void add(const Outcome& outcome, const std::shared_ptr<const Trail>& trail,
             const std::optional<Place>& from);

    /// Favours what has seldom been tried, the newest phases and worlds, and at times what is near a goal.
    /// Returns null while there is no entry.
    const Entry* pick(std::mt19937_64& random);

    /// An entry in a place that no attempt has left yet, and that has been tried too seldom to be called a
    /// trap. Null if there is none.
    const Entry* pickInSuspectedTrap(std::mt19937_64& random);

    KnownSituations known() const;
    std::vector<Trap> traps() const;

private:
    struct Ground {
        std::size_t entry = 0; ///< The first that lies here.
        int visits = 0;
        int picks = 0;
        bool isExit = false; ///< From here the player was sent back, won, or went on to another world.
        std::vector<Place> sources;
    };

    /// Grounds from which no known way leads to the start or to an exit.
    struct DeadEnd {
        std::vector<const Ground*> grounds; ///< The first is its bottom.
        int picks = 0;
    };

    std::vector<DeadEnd> deadEnds() const;
    const Entry* take(std::size_t index);
    void keep(const Arrival& arrival, const std::shared_ptr<const Trail>& trail);
    double weightOf(const Entry& entry, bool seeksGoal, bool seeksProgress) const;

    std::vector<Entry> entries_;
    std::unordered_map<Situation, std::array<std::size_t, 2>, SituationHash>
        indexes_; ///< The shortest, and the richest.
    std::unordered_map<Place, Ground, PlaceHash> grounds_;
    std::map<std::pair<std::uint64_t, std::size_t>, int>
        phaseVisits_; ///< By phase and by the hash of a place.
    int deepest_ = 0;
    int mostProgress_ = 0;
    double leastGap_ = infinity; ///< To a goal, in the deepest world.
};

/// The distance from the player to the nearest goal of its world. Infinite if there is none.
double gapToGoal(const Arrival& arrival);
/// -1 or 1 for the side on which the nearest goal is, or 0.
int sideOfGoal(const Arrival& arrival);

} // namespace orb::robot
