#pragma once

#include "editor/core/tools/tool.h"

/// Hit testing. Hidden, locked and unpickable Elements are never hit.
namespace orb {

/// Returns the Bodies (hit by their gears), Joints, Shapes and Sprites of `items` that are under the pointer,
/// from front to back. A Shape comes before the Sprites that only cover it.
std::vector<const Element*> hitsAmong(const World& world, std::vector<const Element*> items,
                                      const Pointer& pointer, const Options& options);

std::vector<const Element*> hitsAt(const ToolContext& context, const Pointer& pointer);

/// Returns the Elements of the active Layer that are under the pointer, from front to back.
std::vector<const Element*> activeHitsAt(const ToolContext& context, const Pointer& pointer);

/// Returns what repeated clicks at `pointer` select in turn: whole items, except that the item `inside` gives
/// its parts.
Ids targetsAt(const ToolContext& context, const Pointer& pointer, Id inside);

/// The items that a box touches, or the parts of the item `inside`. A Joint must lie wholly in the
/// box, and what is larger than the box, such as the ground, counts only if nothing else does.
Ids targetsIn(const ToolContext& context, Vec2 corner, const Pointer& otherCorner, Id inside);

/// Every item that could be clicked, or every part of the item `inside`.
Ids allTargets(const ToolContext& context, Id inside);

} // namespace orb
