#pragma once

#include "engine/model/world/world.h"

/// Checks the Constraints of the physics block, and converts them to Joints.
namespace orb {

/// What keeps an entry of the physics block out of a run.
struct EntryFault {
    std::string property; ///< The faulty property's path below the entry, such as "/@A".
    std::string message;
};

/// Returns why the Constraint cannot run. A missing Body is not a fault, since it may be added later.
std::optional<EntryFault> constraintFault(const World& world, const Constraint& constraint);

/// Returns a fault at `property` if `name` is blank or several Bodies have that Name.
std::optional<EntryFault> nameFault(const World& world, const std::string& name, std::string property);

/// Returns the Joint equivalent to a Constraint between two Bodies of one Layer, at their present poses. The
/// Joint has no ID, and a Spring's strength stays in the Constraint.
Element jointFor(const World& world, const Constraint& constraint, Id a, Id b);

/// Looks the Bodies up by Name. Returns nothing unless the Names lead to two Bodies of one Layer.
std::optional<Element> jointFor(const World& world, const Constraint& constraint);

/// The Joints for all the Constraints that have both their Bodies.
std::vector<Element> tiesOf(const World& world);

} // namespace orb
