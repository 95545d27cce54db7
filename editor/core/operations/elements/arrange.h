#pragma once

#include "editor/core/document/transaction.h"

/// Changing where Elements are in the tree. Their places on screen are kept.
namespace orb {

enum class Restack { Front, Forward, Backward, Back };

/// Among their siblings. `roots` is in document order.
void restack(Transaction& edit, const Ids& roots, Restack how);

/// Why these cannot become children of `parent`, if they cannot.
Result<> checkReparent(const World& world, const Ids& roots, Id parent);

/// Makes them children of `parent`, just before its child `next`, or else last.
void reparent(Transaction& edit, const Ids& roots, Id parent, Id next = Id::None);

/// Their items, and every Joint and Body that Joints, Constraints, Fractures or a prefab tie those to.
IdSet machinesOf(const World& world, const Ids& ids);

/// Moves their items to another Layer with their Joints, and so with all that those hold.
/// `camera` decides how the Layers overlap.
void moveToLayer(Transaction& edit, const Ids& roots, Id space, Vec2 camera);

} // namespace orb
