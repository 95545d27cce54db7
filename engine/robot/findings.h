#pragma once

#include "engine/robot/archive.h"
#include "engine/robot/report.h"

namespace orb::robot {

/// Gathers where the player has been, what it has touched, and what went wrong.
class Findings {
public:
    /// Returns the falls out of the world that are new. They count only once `confirmFall` has been told of
    /// them.
    std::vector<Incident> add(const Outcome& outcome, const std::shared_ptr<const Trail>& trail);
    void confirmFall(const Incident& fall, const std::shared_ptr<const Trail>& trail);

    /// Fills in `reached`, `findings`, the ways to targets, and how near the goal it came.
    void fillIn(Report& report, const Survey& first, const Archive& archive) const;

private:
    /// Incidents of one kind that are near each other count as one.
    bool isNew(const Incident& incident);
    Finding unreached(const Survey& world, const Target& target) const;

    std::unordered_map<Place, Lead, PlaceHash> reached_;
    std::vector<const Survey*> worlds_; ///< In the order in which they were reached.
    std::map<std::pair<const Survey*, std::size_t>, Lead> touched_;
    std::vector<Incident> known_;
    std::vector<Finding> findings_;
    std::optional<Arrival> nearest_;
};

} // namespace orb::robot
