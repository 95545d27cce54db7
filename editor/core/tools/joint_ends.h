#pragma once

#include "editor/core/operations/elements/joints.h"
#include "editor/core/tools/tool.h"

/// What the tools that tie Bodies together share.
namespace orb {

/// The Bodies of the active Layer that lie under the pointer, from the front to the back.
Ids bodiesAt(const ToolContext& context, const Pointer& pointer);

/// The front Body there, by preference not `other`; or else the StaticBody. It is lit in `overlay`.
/// `drafted` is what the drag itself has made and selected, which counts as not there.
JointEnd endAt(const ToolContext& context, const Pointer& pointer, Overlay& overlay, Id other = Id::None,
               const Ids& drafted = {});

} // namespace orb
