#pragma once

#include "editor/core/tools/tool.h"

/// What lies under the pointer. Nothing that is hidden, locked or unpickable does.
namespace orb {

/// Among `items`: Bodies by their gears, Joints, Shapes and Sprites, from the front to the back.
/// A Shape comes before the Sprites that only cover it.
std::vector<const Element*> hitsAmong(const World& world, std::vector<const Element*> items,
                                      const Pointer& pointer, const Options& options);

std::vector<const Element*> hitsAt(const ToolContext& context, const Pointer& pointer);

/// Only those of the active Layer.
std::vector<const Element*> activeHitsAt(const ToolContext& context, const Pointer& pointer);

/// What clicks there select in turn: items, but the parts of the item `inside`.
Ids targetsAt(const ToolContext& context, const Pointer& pointer, Id inside);

/// The items that a box touches, or the parts of the item `inside`. A Joint must lie wholly in the
/// box, and what is larger than the box, such as the ground, counts only if nothing else does.
Ids targetsIn(const ToolContext& context, Vec2 corner, const Pointer& otherCorner, Id inside);

/// Every item that could be clicked, or every part of the item `inside`.
Ids allTargets(const ToolContext& context, Id inside);

} // namespace orb
