#pragma once

#include "editor/core/document/transaction.h"

/// Making Joints, and changing them without moving them.
namespace orb {

/// A Body or StaticBody, and a world point on it.
struct JointEnd {
    Id body = Id::None;
    Vec2 point;
};

/// Joins what a drag began on to what it ended on.
Id addJoint(Transaction& edit, JointType type, JointEnd press, JointEnd release);

void setJointType(Transaction& edit, Id joint, JointType type);

/// Moves the Joint's end on one Body to another. The anchor stays where it is in the world.
void handOver(Transaction& edit, Id joint, Id from, Id to);

/// The points of a Joint that can be dragged.
enum class JointPoint { AnchorA, AnchorB, Hinge, GrooveEnd, Min, Max };

/// Those that the Joint has, in world coordinates.
std::vector<std::pair<JointPoint, Vec2>> pointsOfJoint(const World& world, const Element& joint);

void moveJointPoint(Transaction& edit, Id joint, JointPoint which, Vec2 point);

} // namespace orb
