#pragma once

#include "engine/model/world/world.h"

#include <utility>

namespace orb {

class Stage;

/// The Constraints of a run. Each takes hold once both its Bodies exist, and keeps them until they are
/// released. It then waits for another Body of that Name, unless it was meant for that one alone.
class ConstraintSet {
public:
    explicit ConstraintSet(Stage& stage) : stage_(stage) {}

    /// With no Body for an end, its Name is looked up.
    void add(Constraint constraint, Id a = Id::None, Id b = Id::None);

    /// A Body has come, or has a new Name.
    void noteBody() { mayTakeHold_ = true; }

    /// Before the Body goes.
    void letGo(Id body);

    /// Before the Body streams out. Its Constraints take hold again, as they were, when it is back.
    void suspend(Id body);
    /// The Bodies at the other ends of its Constraints.
    std::vector<Id> tiedTo(Id body) const;
    void takeHold();

    /// Removes the Constraints among `broken` from the run, and from that set.
    void snap(std::set<Id>& broken);

    /// As a file should have them, with the Bodies where the stage's world has them.
    std::vector<Constraint> now() const;

    /// The Joints that stand for those that hold.
    std::vector<Element> ties() const;

    bool holdsAny() const;

    /// Whether one has taken hold or let go since the last call.
    bool takeChange() { return std::exchange(hasChanged_, false); }

private:
    struct Entry {
        Constraint constraint;
        std::array<Id, 2> bodies;
        std::array<bool, 2> isForOneBody; ///< For each end: no other Body could take its place.
        Id space = Id::None;              ///< While it holds.
    };

    std::vector<Id> tiesOf(Id body) const;
    void untie(Id tie, Entry& entry);
    void remove(Id tie);
    void findBodies(Id tie, Entry& entry);
    Constraint asItStands(Id tie, const Entry& entry) const;
    std::optional<Element> jointOf(Id tie, const Entry& entry) const;

    Stage& stage_;
    std::map<Id, Entry, std::greater<>> entries_; ///< By the ID of its tie. They count down from -1.
    std::set<std::pair<Id, Id>> tiesOn_;          ///< Each Body with each of its ties.
    int lastTie_ = 0;
    bool mayTakeHold_ = false;
    bool hasChanged_ = false;
};

} // namespace orb
