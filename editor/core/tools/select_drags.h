#pragma once

#include "editor/core/tools/drag.h"
#include "editor/core/tools/handles.h"

/// The drags of the Select tool.
namespace orb {

/// Moves the selection, or with Alt a copy of it. `grabbed` is the Element whose points snap.
DragPlan planMove(const ToolContext& context, const Pointer& press, Id grabbed);

/// Selects what a dragged box touches. Shift adds to the selection.
DragPlan planBox(const ToolContext& context, const Pointer& press);

DragPlan planHandleDrag(const ToolContext& context, const Pointer& press, const Handle& handle,
                        const std::optional<Frame>& frame);

} // namespace orb
