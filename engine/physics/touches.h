#pragma once

#include "engine/physics/live.h"
#include "engine/physics/simulation.h"
#include "engine/physics/units.h"

namespace orb::physics {

/// Returns the cell at a point of a fixture, if the fixture is of a TileMap.
std::optional<TouchedCell> cellOf(const b2Fixture& fixture, b2Vec2 point);

/// Returns the touch of a contact, from fixture A's Shape to fixture B's.
Touch touchOf(b2Contact& contact, const Units& units);
/// Returns the touch of a Sensor overlap. Having no contact point, it gets a point between the fixtures.
Touch overlapOf(b2Fixture* a, b2Fixture* b, const Units& units);

/// Gathers the touches of watched Shapes in each step, and tells which have begun and which have ended.
class TouchLog {
public:
    /// `watched` must last until `endStep`.
    void startStep(const std::set<Id>& watched) { watched_ = &watched; }

    bool watchesAny() const { return !watched_->empty(); }

    bool watches(const b2Fixture* a, const b2Fixture* b) const {
        return watchesAny() && (watched_->contains(shapeOf(a).id) || watched_->contains(shapeOf(b).id));
    }

    /// Adds a touch, or adds its impulse to the touch already logged for those Shapes. `lasts` says whether
    /// the touch holds at the end of the step.
    void add(const Touch& touch, bool lasts = true);

    /// A touch that came and went within the step begins now, and ends in the next step.
    void endStep(StepEvents& events, bool tellsImpulses);

private:
    struct Entry {
        Touch touch;
        bool lasts;
    };

    /// A pair of Shapes, the lower ID first, however many fixtures they have. Cells that are told apart
    /// follow.
    using Key = std::tuple<Id, Id, std::optional<Cell>, std::optional<Cell>>;
    using Entries = std::map<Key, Entry>;

    const std::set<Id>* watched_ = nullptr;
    Entries now_;
    Entries before_;
};

} // namespace orb::physics
