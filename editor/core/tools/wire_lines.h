#pragma once

#include "editor/core/tools/tool.h"

namespace orb {

/// A Wire as the canvas draws it, in the coordinates of a Pointer's Layer.
struct WireLine {
    WireId id;
    Points
        points; ///< From the source to the target. It is a small loop if the Wire acts on no other Element.
    std::string caption;
    Id target = Id::None;
    Points blast; ///< The circle that an Explode reaches.

    Vec2 middle() const { return points[points.size() / 2]; }
};

/// A curve between two points. The greater `rank` is, the more it bends, so that Wires between one pair lie
/// apart.
Points wireCurve(Vec2 from, Vec2 to, int rank, double pixel);

/// The lines of the Wires of those `sources` that `world` shows. There is a limit, past which they would be a
/// tangle.
std::vector<WireLine> wireLinesOf(const World& world, const std::set<Id>& sources, const Pointer& pointer,
                                  const Rect& seen);

/// The Wire under the pointer, if Wires are shown. Over an Element, only a Wire's middle counts.
std::optional<WireLine> wireAt(const ToolContext& context, const Pointer& pointer, bool isBlank);

} // namespace orb
