#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/elements/element.h"
#include "engine/model/world/block_entries.h"

namespace orb {

/// Scales and mirrors the parts of a prefab about its origin, so that the whole behaves as it did: a mass
/// goes with the area, a force with the mass, and a torque with both.
struct Resizing {
    double factor = 1;
    bool isMirrored = false; ///< Left and right are swapped.

    bool changesNothing() const { return factor == 1 && !isMirrored; }

    Resizing inverse() const { return {1 / factor, isMirrored}; }

    Transform map() const { return Transform::scaling({isMirrored ? -factor : factor, factor}); }

    /// `types` says which parameters of its Behaviours are offsets and radii.
    void applyTo(Element& element, const BehaviourTypes* types) const;
    void applyTo(Constraint& constraint) const;
};

} // namespace orb
