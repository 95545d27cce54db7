#pragma once

#include "editor/core/document/transaction.h"

/// Duplicating and the clipboard. Copies point at each other, not at the originals. A Joint is
/// copied with its Bodies, the StaticBody counting as always there. So are Pieces, Fractures and Constraints.
namespace orb {

/// These, with their Pieces, the rest of the Instances that they cover, and every Joint whose Bodies are all
/// among them. Other Joints stay only if `keepsLoose`.
Ids withJoints(const World& world, const Ids& chosen, bool keepsLoose);

/// Copies them in place, in front of their siblings. Returns the copies.
Ids duplicate(Transaction& edit, const Ids& roots);

/// A world of one Layer that holds only these, at their places, and the Materials that they use.
World fragmentOf(const World& world, const Ids& roots);

/// Takes a world file, or bare Elements such as `<Body/>`.
Result<World> readFragment(const std::string& xml, const Assets& assets = {});

/// Adds a fragment to the active Layer, with the middle of its bounds at `centre` if that is given.
/// Loose Shapes and Sprites join `body` if there is one. Returns what it added.
Ids paste(Transaction& edit, const World& fragment, std::optional<Vec2> centre, Id body = Id::None);

} // namespace orb
