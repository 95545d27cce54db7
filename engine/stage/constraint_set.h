#pragma once

#include "engine/model/world/world.h"

#include <utility>

namespace orb {

class Stage;

/// The Constraints of a run. A Constraint takes hold once both its Bodies exist. When a Body is released, the
/// Constraint waits for another Body of that Name, unless it was bound to that particular Body.
class ConstraintSet {
public:
    explicit ConstraintSet(Stage& stage) : stage_(stage) {}

    /// If `a` or `b` is `Id::None`, that end's Body is looked up by the Name in `constraint`.
    void add(Constraint constraint, Id a = Id::None, Id b = Id::None);

    /// Call when a Body has been added or renamed.
    void noteBody() { mayTakeHold_ = true; }

    /// Detaches the Body's Constraints. Call before the Body is removed.
    void letGo(Id body);

    /// Call before the Body streams out. Its Constraints take hold again, unchanged, when it is back.
    void suspend(Id body);
    /// The Bodies at the other ends of the Constraints on `body`.
    std::vector<Id> tiedTo(Id body) const;
    void takeHold();

    /// Removes the Constraints among `broken` from the run, and from that set.
    void snap(std::set<Id>& broken);

    /// Returns the Constraints as a file should store them, for the Bodies' poses in the stage's world.
    std::vector<Constraint> now() const;

    /// Returns the Joints that stand for the Constraints that hold.
    std::vector<Element> ties() const;

    bool holdsAny() const;

    /// Whether any Constraint has taken hold or let go since the last call.
    bool takeChange() { return std::exchange(hasChanged_, false); }

private:
    struct Entry {
        Constraint constraint;
        std::array<Id, 2> bodies;
        std::array<bool, 2> isForOneBody; ///< For each end: no other Body could take its place.
        Id space = Id::None;              ///< The WorldSpace, while the Constraint holds.
    };

    std::vector<Id> tiesOf(Id body) const;
    void untie(Id tie, Entry& entry);
    void remove(Id tie);
    void findBodies(Id tie, Entry& entry);
    Constraint asItStands(Id tie, const Entry& entry) const;
    std::optional<Element> jointOf(Id tie, const Entry& entry) const;

    Stage& stage_;
    std::map<Id, Entry, std::greater<>> entries_; ///< Keyed by tie ID. Tie IDs count down from -1.
    std::set<std::pair<Id, Id>> tiesOn_;          ///< A (Body, tie) pair for each tie on each Body.
    int lastTie_ = 0;
    bool mayTakeHold_ = false;
    bool hasChanged_ = false;
};

} // namespace orb
