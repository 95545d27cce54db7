#pragma once

#include "editor/core/document/transaction.h"
#include "engine/geometry/transform.h"

/// Making Joints, and changing them without moving them.
namespace orb {

/// A Body or StaticBody, and a world point on it.
struct JointEnd {
    Id body = Id::None;
    Vec2 point;
};

bool bodiesOverlap(const World& world, Id a, Id b);

/// Adds a Joint between the two ends of a drag. A Gear gets the axles that it lacks. `withMotor` drives the
/// first of those, and is ignored by other Types that take no motor.
Id addJoint(Transaction& edit, JointType type, JointEnd press, JointEnd release, bool withMotor = false);

void setJointType(Transaction& edit, Id joint, JointType type);

/// Moves the Joint's end on one Body to another. The anchor stays where it is in the world.
void moveJointEnd(Transaction& edit, Id joint, Id from, Id to);
/// `map` is from the coordinates that the anchor is in to those of `to`.
void moveJointEnd(Transaction& edit, Id joint, Id from, Id to, const Transform& map);

/// Clears what the Joint `element` recorded of an earlier pose, and joins anchors that should meet.
void resetRestState(const World& world, Element& element);

} // namespace orb
