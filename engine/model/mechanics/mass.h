#pragma once

#include "engine/model/world/world.h"

namespace orb {

/// How a Shape fills the plane, in its Body's coordinates. A line counts as a strip 1 px thick.
struct Extent {
    double area = 0;
    Vec2 centre;
    double polarMoment = 0; ///< The integral of squared distance from the Body's centre.
};

Extent extentOf(const Element& shape);

/// The Moment that the simulation uses: computed if AutoMoment is on, and otherwise the stored value.
double momentOf(const World& world, const Element& body);

/// The area of the Body's Shapes times their Materials' Density; 0 with no Shapes. Sensors weigh nothing.
double massFromShapes(const World& world, Id body);

} // namespace orb
