#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/rect.h"

/// Upright static boxes, which are better few and large: a Body can snag on each seam.
namespace orb {

/// Unset unless it is such a box, with nothing of its own that a merge would lose.
std::optional<Rect> plainBoxOf(const World& world, const Element& item);
/// Whether two plain boxes differ only in where they are.
bool areAlike(const World& world, const Element& box, const World& otherWorld, const Element& other);

/// Puts in place of some boxes that are alike few that cover them and `added`, and not `holes`.
void mergeBoxes(Transaction& edit, const Ids& boxes, const std::vector<Rect>& added = {},
                const std::vector<Rect>& holes = {});
/// The same for each set of like boxes among these. It refuses if there is none.
void mergeLikeBoxes(Transaction& edit, const Ids& roots);

} // namespace orb
