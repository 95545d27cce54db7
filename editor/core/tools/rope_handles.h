#pragma once

#include "editor/core/tools/drag.h"
#include "editor/core/tools/handles.h"

/// The handles of a selected Rope.
namespace orb {

/// A RopePoint for each point of the route, and a RopeBend in the middle of each leg. `index` counts along
/// the route.
std::vector<Handle> handlesOfRope(const Rope& rope);

DragPlan planRopeDrag(const ToolContext& context, const Pointer& press, const Handle& handle);

/// Removes the waypoint of a RopePoint handle. An end stays.
void removeWaypoint(Document& document, const Handle& handle);

} // namespace orb
