#pragma once

#include "editor/core/document/transaction.h"

/// Duplicating and the clipboard. Copies refer to each other, not to the originals. Joints, Pieces, Fractures
/// and Constraints are copied with their Bodies; the StaticBody always counts as copied.
namespace orb {

/// Returns `chosen` with their Pieces, the rest of the Instances that they cover, and every Joint whose
/// Bodies are all included. Other Joints in `chosen` are kept only with `keepsLoose`.
Ids withJoints(const World& world, const Ids& chosen, bool keepsLoose);

/// Copies `roots` in place, in front of their siblings. Returns the copies.
Ids duplicate(Transaction& edit, const Ids& roots);

/// Returns a world of one Layer that holds only `roots`, at their places, and the Materials that they use.
World fragmentOf(const World& world, const Ids& roots);

/// Parses a world file, or bare Elements such as `<Body/>`.
Result<World> readFragment(const std::string& xml, const Assets& assets = {});

/// Adds a fragment to the active Layer, with the middle of its bounds at `centre` if that is given. Loose
/// Shapes and Sprites join `body`, unless that is `Id::None`. Returns the added items.
Ids paste(Transaction& edit, const World& fragment, std::optional<Vec2> centre, Id body = Id::None);

} // namespace orb
