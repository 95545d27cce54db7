#pragma once

#include "editor/core/operations/elements/joints.h"
#include "editor/core/tools/tool.h"

/// What the tools that tie Bodies together share.
namespace orb {

/// The Bodies of the active Layer that lie under the pointer, from the front to the back.
Ids bodiesAt(const ToolContext& context, const Pointer& pointer);

/// Returns the front Body under the pointer, preferring any Body to `other`, or the StaticBody if there is
/// none. Highlights the Body in `overlay`. The Bodies in `drafted`, made by the drag itself, are ignored.
JointEnd endAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay, Id other = Id::None,
               const Ids& drafted = {});

} // namespace orb
