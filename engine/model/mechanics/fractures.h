#pragma once

#include "engine/model/mechanics/constraints.h"

#include <unordered_set>

/// Queries on the Fractures of the physics block. A "whole" is a Body that breaks into Pieces.
namespace orb {

/// Returns one entry for each Fracture, in order. A missing Body is not a fault, since it may be added later.
std::vector<std::optional<EntryFault>> fractureFaults(const World& world);

/// The Bodies that wait for a whole to break.
std::unordered_set<Id> waitingPieces(const World& world);

/// Adds to `bodies` the Pieces of each Body in the set, recursively.
void includePieces(const World& world, std::unordered_set<Id>& bodies);

/// Returns the first Fracture of `body`, or null.
const Fracture* fractureOf(const World& world, const Element& body);

} // namespace orb
