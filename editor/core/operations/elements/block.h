#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/transform.h"

/// The Constraints and Fractures of the physics block, which know their Bodies by Name.
namespace orb {

/// Gives the Body a Name that no other has, unless it has one already. Returns that Name.
std::string nameUniquely(Transaction& edit, Id body, const std::string& stem = "Body");

/// These, and then the Pieces of the Bodies among them.
Ids withPieces(const World& world, Ids roots);

/// A Rope between two Bodies.
void addConstraint(Transaction& edit, Id a, Id b);

/// With no Pieces yet. The Body gets a Toughness if it has none.
void addFracture(Transaction& edit, Id whole);

/// Makes the Body a Piece of that Fracture, or no longer one.
void togglePiece(Transaction& edit, std::size_t fracture, Id body);

/// Takes out of the block what names these Bodies, which are about to go.
void forgetBodies(Transaction& edit, const IdSet& bodies);

/// The Constraints and Fractures that lie wholly among the Bodies that `isAmong` holds for.
PhysicsBlock entriesAmong(const World& world, const std::function<bool(Id)>& isAmong);

/// Removes those entries from the block.
void dropEntriesAmong(Transaction& edit, const IdSet& bodies);
/// Adds the entries of an original to the block, for the `copies` of its Bodies. Each copy whose Name
/// the block uses, and another Body has, gets a fresh one. So does a Body that the entries know by its ID.
void adoptEntries(Transaction& edit, PhysicsBlock entries, const Ids& copies);

/// After a motion of `bodies`: takes along the Anchors between two of them, and clears what a run recorded.
void carryConstraints(Transaction& edit, const std::function<bool(Id)>& hasMoved, const Transform& map);

/// After a whole has been put in another pose than `before`, has its Pieces follow.
void carryPieces(Transaction& edit, const Element& before);

} // namespace orb
