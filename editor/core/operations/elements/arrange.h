#pragma once

#include "editor/core/document/transaction.h"

/// Changing where Elements are in the tree. Their places on screen are kept.
namespace orb {

enum class Restack { Front, Forward, Backward, Back };

/// Reorders `roots` among their siblings. `roots` must be in document order.
void restack(Transaction& edit, const Ids& roots, Restack how);

/// Fails, with the reason, if `roots` cannot become children of `parent`.
Result<> checkReparent(const World& world, const Ids& roots, Id parent);

/// Makes `roots` children of `parent`, just before its child `next`, or last if `next` is `Id::None`.
void reparent(Transaction& edit, const Ids& roots, Id parent, Id next = Id::None);

/// Returns the items of `ids`, and all that Joints, Constraints, Fractures or Instances connect to them.
IdSet connectedItemsOf(const World& world, const Ids& ids);

/// Moves the items of `roots`, and all that is connected to them, to another Layer. `camera` decides how the
/// Layers overlap.
void moveToLayer(Transaction& edit, const Ids& roots, Id space, Vec2 camera);

} // namespace orb
