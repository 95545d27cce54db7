#pragma once

#include "editor/core/tools/tool.h"

namespace orb {

/// Corrects the offset of a moving box so that its sides or its middle line up with those of an unselected
/// item nearby, where they nearly do. The lines go into `overlay`.
Vec2 guidedOffset(const ToolContext& context, const Pointer& pointer, const Rect& box, Vec2 offset,
                  Overlay& overlay);

} // namespace orb
