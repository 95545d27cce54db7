#pragma once

#include "engine/model/mechanics/constraints.h"

#include <unordered_set>

/// What the Fractures of the physics block amount to.
namespace orb {

/// One for each Fracture, in order. A Body that is missing is no fault, since it may come later.
std::vector<std::optional<EntryFault>> fractureFaults(const World& world);

/// The Bodies that wait for a whole to break.
std::unordered_set<Id> waitingPieces(const World& world);

/// Adds the Pieces of the Bodies in the set, and the Pieces of those.
void includePieces(const World& world, std::unordered_set<Id>& bodies);

/// The first for that Body, or null.
const Fracture* fractureOf(const World& world, const Element& body);

} // namespace orb
