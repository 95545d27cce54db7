#pragma once

#include "editor/core/operations/elements/joints.h"

/// Stringing Ropes, and changing them.
namespace orb {

/// Adds a Rope between two ends, and selects it. If `to` has no Body, that end hangs free.
void addRope(Transaction& edit, RopeKind kind, JointEnd from, JointEnd to);

/// Applies `change` to a Rope, and strings it anew. If it was selected, all of it stays selected.
void modifyRope(Transaction& edit, Id rope, const std::function<void(Rope&)>& change);

/// Gives a Rope another route, with as many links as keep their length.
void reroute(Rope& rope, const Points& route);

/// Ties one end of a Rope elsewhere. An `end` with no Body leaves it free.
void retie(Transaction& edit, Id rope, bool isLast, JointEnd end);

/// Turns a Rope into a Group of plain links and hinges.
void unpackRope(Transaction& edit, Id rope);

} // namespace orb
