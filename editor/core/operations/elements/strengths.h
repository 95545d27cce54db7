#pragma once

#include "engine/model/world/world.h"

/// Forces that suit what they act on, so that a machine works with no typed number.
namespace orb {

double toThreeFigures(double number);

/// Of the Bodies and of all that Joints tie to them, but for what cannot move. 1 if that is nothing.
double joinedMass(const World& world, std::initializer_list<Id> bodies);

/// Gives the Joint a motor that can drive its load, and a speed if it has none.
void fitMotor(const World& world, Element& element);

/// Stiffens a Spring or a Wheel until its load hardly makes it sag.
void fitSpring(const World& world, Element& element);

/// One that holds the load at rest, and gives way to a hard jerk.
double fittingMaxForce(const World& world, Id a, Id b);

/// One that survives a short drop, and not a long one.
double fittingToughness(const World& world, const Element& body);

} // namespace orb
