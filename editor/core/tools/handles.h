#pragma once

#include "editor/core/tools/tool.h"
#include "engine/geometry/transform.h"

namespace orb {

/// The box by which a selection is resized and turned. For a single Element, the box follows its sides.
struct Frame {
    double angle = 0;
    Rect box; ///< In coordinates turned by `angle` about the world's origin.
    Vec2 turnCentre;
    double shownAngle = 0; ///< What the selection's Angle or Rotation reads now.
    bool keepsAspect = false;

    Transform toWorld() const { return Transform::pose({}, angle); }
};

struct Handle {
    enum class Role {
        Resize,
        Rotate,
        Vertex,
        Tangent,
        Radius,
        JointPoint,
        RopePoint,
        RopeBend,
        Parameter,
        Origin,
        Viewport,
        Camera,
        Bounds
    };

    Role role = Role::Resize;
    Vec2 at;
    Id element = Id::None;
    std::size_t index = 0; ///< A vertex index or a `JointPoint`, depending on `role`.
    Vec2 fraction; ///< Where a Resize handle is on the frame. X is 1 for the Tangent after its vertex.
};

/// All that can be dragged on a selection.
struct Handles {
    std::optional<Frame> frame;
    std::vector<Handle> handles;
    std::vector<Overlay::Path> lines;

    /// Returns the nearest handle in reach, or null. Of two handles in one place, the later wins.
    const Handle* under(const Pointer& pointer) const;

    void addTo(Overlay& overlay, const Handle* lit, const Selection& selection) const;
};

/// Returns the selection's handles, in the coordinates of the pointer's Layer and spaced for its zoom.
Handles handlesOf(const Document& document, const Pointer& pointer);

/// What a handle does, for the status bar.
std::string_view hintFor(const Handle& handle);

} // namespace orb
