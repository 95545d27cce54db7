#pragma once

#include "engine/model/world/world.h"

/// What the Constraints of the physics block amount to.
namespace orb {

/// What keeps an entry of the physics block out of a run.
struct EntryFault {
    std::string property; ///< Its path below the entry: "/@A".
    std::string message;
};

/// A Body that is missing is no fault, since it may come later.
std::optional<EntryFault> constraintFault(const World& world, const Constraint& constraint);

/// Several Bodies with that Name, or a blank one.
std::optional<EntryFault> nameFault(const World& world, const std::string& name, std::string property);

/// The Joint that does the same between two Bodies of one Layer, as they stand. It has no ID, and a
/// Spring's strength stays in the Constraint.
Element jointFor(const World& world, const Constraint& constraint, Id a, Id b);

/// None unless its Names lead to two Bodies of one Layer.
std::optional<Element> jointFor(const World& world, const Constraint& constraint);

/// The Joints for all the Constraints that have both their Bodies.
std::vector<Element> tiesOf(const World& world);

} // namespace orb
