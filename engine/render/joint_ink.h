#pragma once

#include "engine/model/world/world.h"
#include "engine/render/pen.h"

namespace orb {

/// The radius of a Pivot's limit arc, and the length of an Axis, in pixels of the interface.
inline constexpr double jointDialRadius = 34;

/// Draws a Joint's glyph with the pen as it is set.
void paintJointGlyph(Pen& pen, const World& world, const Element& joint, const Transform& toPicture);

/// Draws a ring that fills, and goes from green to red, as `strain` goes from 0 to 1.
void paintStrain(Pen& pen, Vec2 centre, double strain);

/// `from` and `to` are in the picture's pixels.
void paintArrow(Pen& pen, Vec2 from, Vec2 to);

} // namespace orb
