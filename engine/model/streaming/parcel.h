#pragma once

#include "engine/model/world/world.h"

#include <functional>

namespace orb {

/// What streams in and out as one: a child of the StaticBody, or Bodies that are joined, with their Joints.
struct Parcel {
    Rect box;                         ///< It is present while any Area under this is loaded.
    std::vector<ElementPtr> elements; ///< Parents come before their children, and Joints last.
};

using Parcels = std::vector<Parcel>;

/// How far a Body's Shapes and Sprites reach from its centre, at any Angle.
double radiusOf(const World& world, const Element& body);

/// Gives the Bodies that a Constraint or a Fracture links to one.
using Links = std::function<std::vector<Id>(Id body)>;

/// The Body, and all of its Layer that Joints and `links` tie to it. Nothing is tied through the StaticBody.
std::vector<Id> bodiesJoinedTo(const World& world, Id body, const Links& links);

/// `items` are one child of the StaticBody, or Bodies.
Parcel parcelOf(const World& world, const std::vector<Id>& items, const Rect& box);

} // namespace orb
