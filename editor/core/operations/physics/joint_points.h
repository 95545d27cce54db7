#pragma once

#include "editor/core/document/transaction.h"

/// The points of a Joint that can be dragged.
namespace orb {

enum class JointPoint { AnchorA, AnchorB, Hinge, GrooveEnd, Offset, Min, Max, Length, Lower, Upper, Axis };

/// Whether it sets a number, and not a place.
constexpr bool isSetting(JointPoint point) {
    return point >= JointPoint::Min;
}

/// In world coordinates.
struct JointHandle {
    JointPoint which;
    Vec2 at;
    Vec2 stalkFrom; ///< A setting often lies on an anchor, so its handle stands to one side of this.
};

/// `pixel` is the size of a pixel of the screen.
std::vector<JointHandle> handlesOfJoint(const World& world, const Element& joint, double pixel);

/// With `snaps`, angles go in steps.
void moveJointPoint(Transaction& edit, Id joint, JointPoint which, Vec2 point, bool snaps = false);

/// What a setting now is, with its unit.
std::string readingOf(const Joint& joint, JointPoint which);

std::string_view hintFor(JointPoint which);

} // namespace orb
