#pragma once

#include "engine/model/world/world.h"

/// Default forces that are scaled to their load, so that a machine works without tuning.
namespace orb {

double toThreeFigures(double number);

/// Returns the total mass of the dynamic Bodies in or connected to `bodies`, or 1 if there are none.
double joinedMass(const World& world, std::initializer_list<Id> bodies);

/// Gives the Joint a motor that can drive its load, and a speed if it has none.
void fitMotor(const World& world, Element& element);

/// Stiffens a Spring or a Wheel Joint until it hardly sags under its load.
void fitSpring(const World& world, Element& element);

/// Returns a breaking force that holds the load of `a` and `b` at rest, but not a hard jerk.
double fittingMaxForce(const World& world, Id a, Id b);

/// Returns a Toughness at which `body` survives a short drop, but not a long one.
double fittingToughness(const World& world, const Element& body);

} // namespace orb
