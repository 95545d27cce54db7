#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/transform.h"

/// The Constraints and Fractures of the physics block, which refer to their Bodies by Name.
namespace orb {

/// Gives the Body a unique Name, unless its Name is unique already. Returns the Name.
std::string nameUniquely(Transaction& edit, Id body, const std::string& stem = "Body");

/// Returns `roots`, followed by the Pieces of the Bodies among them.
Ids withPieces(const World& world, Ids roots);

/// Adds a Rope Constraint between two Bodies.
void addConstraint(Transaction& edit, Id a, Id b);

/// Adds a Fracture with no Pieces to the Body `whole`, and gives the Body a Toughness if it has none.
void addFracture(Transaction& edit, Id whole);

/// Adds `body` to the Pieces of the Fracture at index `fracture`, or removes it if it is one already.
void togglePiece(Transaction& edit, std::size_t fracture, Id body);

/// Removes the Constraints, Fractures and Pieces that name `bodies`. Call this before erasing the Bodies.
void forgetBodies(Transaction& edit, const IdSet& bodies);

/// Returns the Constraints whose two Bodies pass `isAmong`, and the Fractures whose whole Body does.
PhysicsBlock entriesAmong(const World& world, const std::function<bool(Id)>& isAmong);

/// Removes the Constraints between two of `bodies`, and the Fractures of `bodies`.
void dropEntriesAmong(Transaction& edit, const IdSet& bodies);
/// Adds `entries` to the physics block, for `copies` of the Bodies that they name. A copy gets a fresh Name
/// if the block uses its Name and another Body has it too. A Body that the entries refer to by ID is also
/// named.
void adoptEntries(Transaction& edit, PhysicsBlock entries, const Ids& copies);

/// Updates the Constraints on Bodies that `map` has moved. Clears their recorded gap and rest angle, and
/// moves the Anchor if both Bodies moved.
void carryConstraints(Transaction& edit, const std::function<bool(Id)>& hasMoved, const Transform& map);

/// Moves the Pieces of a Body to follow its change of pose. `before` is the Body in its old pose.
void carryPieces(Transaction& edit, const Element& before);

/// Removes a Constraint of the world's own, and leaves nothing selected.
void removeConstraint(Transaction& edit, std::size_t index);

} // namespace orb
