#pragma once

#include "editor/core/tools/drag.h"
#include "editor/core/tools/handles.h"

/// The handles of the viewport and the CameraBounds, which are there while nothing is selected.
namespace orb {

/// `pointer` is in the active Layer.
Handles cameraHandlesOf(const World& world, const Pointer& pointer);

DragPlan planCameraDrag(const ToolContext& context, const Pointer& press, const Handle& handle);

} // namespace orb
