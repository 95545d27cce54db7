#pragma once

#include "editor/core/tools/tool.h"

namespace orb {

/// Returns `offset`, adjusted to line up the sides or middle of the moving `box` with a nearby unselected
/// item if they nearly line up already. Adds the guide lines to `overlay`.
Vec2 guidedOffset(const ToolContext& context, const Pointer& pointer, const Rect& box, Vec2 offset,
                  Overlay& overlay);

} // namespace orb
