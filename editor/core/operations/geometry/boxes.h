#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/rect.h"

/// Merging of upright static boxes. Few large boxes are better, because a Body can snag on each seam.
namespace orb {

/// Returns the bounds of `item` if it is an upright static box with no data that a merge would lose.
std::optional<Rect> plainBoxOf(const World& world, const Element& item);
/// Whether two plain boxes differ only in position and size.
bool areAlike(const World& world, const Element& box, const World& otherWorld, const Element& other);

/// Replaces `boxes`, which must be alike, with a few boxes that cover them and `added`, minus `holes`.
void mergeBoxes(Transaction& edit, const Ids& boxes, const std::vector<Rect>& added = {},
                const std::vector<Rect>& holes = {});
/// Merges each set of alike boxes among `roots`. Refuses if no two boxes are alike.
void mergeLikeBoxes(Transaction& edit, const Ids& roots);

} // namespace orb
