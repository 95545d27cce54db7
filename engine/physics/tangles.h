#pragma once

#include "engine/physics/live.h"

#include <unordered_map>

namespace orb::physics {

/// Stops a Body of many pieces from making contacts without end with ground or Bodies of many pieces, as when
/// it is buried there or flails about. Box2D checks each new contact against all those of its Body, so one
/// such substep could take minutes.
class Tangles final : public b2ContactFilter {
public:
    static constexpr std::size_t mostContacts = 10'000;

    /// Becomes the filter of `box2d`. `rules` still decide what may collide.
    Tangles(b2World& box2d, b2ContactFilter& rules);

    void beforeSubstep() { contacts_.clear(); }

    /// Whether the Body was refused contacts in this substep. It must then be disabled.
    bool isTangled(const LiveBody& live) const;

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;

private:
    /// Counts one more contact, and returns whether the Body may have it.
    bool admit(const LiveBody& live);

    b2ContactFilter& rules_;
    std::unordered_map<const LiveBody*, std::size_t> contacts_; ///< Only of Bodies that have gained one.
};

} // namespace orb::physics
