#pragma once

#include "editor/core/tools/drag.h"
#include "editor/core/tools/handles.h"

/// What Behaviours show on the canvas.
namespace orb {

/// Adds a handle for each parameter of the Element's Behaviours that asks for one, with its route or its
/// circle.
void addParameterHandles(Handles& handles, const World& world, const Element& element);

DragPlan planParameterDrag(const ToolContext& context, const Pointer& press, const Handle& handle);

/// Adds the arc of a running jump from the pointer, to the left and to the right. The jump is that of the
/// selected Body, or under a tool that builds ground that of the Camera Target.
void addJumpArc(Overlay& overlay, const ToolContext& context, const Pointer& pointer);

} // namespace orb
