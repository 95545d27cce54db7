#pragma once

#include "editor/core/document/transaction.h"

/// Making Wires.
namespace orb {

/// Gives the Wire a free Key. It is random, so that two people who add Wires to one Element seldom clash in a
/// merge.
WireId addWire(Transaction& edit, Id source, Wire wire);

/// Adds the Wires that are most likely wanted between two items, and returns the first. A target that they
/// start no longer starts by itself. With `Id::None` as `target`, the Wire acts on `source`.
WireId connectByWire(Transaction& edit, Id source, Id target);

/// The signals that the Element's Behaviours declare.
std::vector<std::string> signalsOf(const World& world, const Element& element);

/// Has an Element make a sound in the way that suits it: by a Behaviour's Sound, or else by a Wire at each
/// touch. An Element that nothing can touch loops the sound, and with `loops` any does.
void giveSound(Transaction& edit, Id element, const std::string& file, bool loops);

} // namespace orb
