#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/world/world.h"

#include <functional>

/// Where Elements are, and what they cover.
namespace orb {

/// From the coordinates of an Element's children to those of its parent.
Transform localFrame(const Element& element);

/// From the coordinates of an Element's children to the world's. The identity for `Id::None`.
Transform frameOf(const World& world, Id id);

/// The Shape's contour in its Body's coordinates: a Segment's ends, the points of a Polygon or Chain, or a
/// polygon that approximates a Circle.
Points contourOf(const Element& shape, int circleSides = 48);

/// Whether the Sprite is cut to the contour of its parent.
bool isClipped(const Element& sprite, const Element& parent);

/// Whether the Sprite has no place of its own, but covers its parent Shape or runs along it.
bool followsShape(const Element& sprite, const Element& parent);

/// Whether the Sprite runs along a Segment or a Chain, or along some edges of another Shape.
bool isStrip(const Element& sprite, const Element& parent);

/// How thick a strip is.
double stripThickness(const Element& sprite);

/// The box of the Sprite's picture, in the Sprite's own frame.
Rect spriteRect(const Element& sprite, const Element& parent);

/// A Joint's anchors in world coordinates. A Pivot's are its hinge; a Motor's are its Offset and B's centre;
/// a Gear's are the centres of its Bodies.
struct Anchors {
    Vec2 a;
    Vec2 b;
};

Anchors anchorsOf(const World& world, const Element& joint);

/// Gives a new Joint the values that follow from its Bodies, except the properties that `isGiven` accepts.
void deriveJointDefaults(const World& world, Element& element,
                         const std::function<bool(std::string_view)>& isGiven);

/// The Body's Angle in degrees; 0 for a StaticBody.
double angleOfBody(const Element& body);

/// B's Angle minus A's.
double angleBetween(const World& world, const Joint& joint);

/// The direction of a Piston's or a Wheel's Axis in the world.
Vec2 axisOf(const World& world, const Joint& joint);

/// The direction from a Pivot's hinge that stands for B at its RestAngle. Limits are drawn relative to it.
double restHeadingOf(const World& world, const Joint& joint);

/// The unit vector along which a Slide's limits are shown.
Vec2 slideDirection(const Anchors& anchors);

/// The radius of the gear that marks a Body in the editor, in screen pixels.
double gearRadius(const Element& body, double zoom);

/// The far end of a Groove, in world coordinates.
Vec2 grooveEndOf(const World& world, const Element& joint);

/// The Length of a Pin or a Pulley: its own, or else what the pose gives. B's side of a Pulley counts Ratio
/// times.
double heldLengthOf(const World& world, const Element& joint);

/// The line along which a Joint is drawn and picked, in world coordinates.
Points lineOfJoint(const World& world, const Element& joint);

/// The Pivot, Piston or Wheel on which a Body moves as a gear, or null. One that holds it to the StaticBody,
/// or else as BodyB, comes first.
const Element* axleOf(const World& world, Id body);

/// The upright box round an Element and all below it, after `view` has mapped the world.
Rect treeBounds(const World& world, const Element& element, const Transform& view = {});

/// The box round all Visible Elements, in the coordinates of the camera's WorldSpace.
Rect shownBounds(const World& world);

} // namespace orb
