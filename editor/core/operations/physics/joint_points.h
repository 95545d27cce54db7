#pragma once

#include "editor/core/document/transaction.h"

/// The points of a Joint that can be dragged.
namespace orb {

enum class JointPoint {
    AnchorA,
    AnchorB,
    Hinge,
    GrooveEnd,
    Offset,
    OverA,
    OverB,
    Min,
    Max,
    Length,
    Lower,
    Upper,
    Axis,
    Ratio
};

/// Whether dragging `point` sets a number, such as a limit, and not a position.
constexpr bool isSetting(JointPoint point) {
    return point >= JointPoint::Min;
}

/// A draggable point of a Joint, in world coordinates.
struct JointHandle {
    JointPoint which;
    Vec2 at;
    Vec2 stalkFrom; ///< Where the handle's stalk starts. The stalk keeps a setting clear of the anchors.
};

/// `pixel` is the size of a pixel of the screen.
std::vector<JointHandle> handlesOfJoint(const World& world, const Element& joint, double pixel);

/// With `snaps`, angles are rounded to steps of 5°.
void moveJointPoint(Transaction& edit, Id joint, JointPoint which, Vec2 point, bool snaps = false);

/// Returns the current value of a setting as text, with its unit.
std::string readingOf(const Joint& joint, JointPoint which);

std::string_view hintFor(JointPoint which);

} // namespace orb
