#pragma once

#include "engine/model/world/world.h"

#include <functional>

namespace orb {

/// What streams in and out as one: a child of the StaticBody, or Bodies that are joined, with their Joints.
struct Parcel {
    Rect box;                         ///< The Parcel is present while any Area under this box is loaded.
    std::vector<ElementPtr> elements; ///< Parents come before their children, and Joints last.
};

using Parcels = std::vector<Parcel>;

/// How far a Body's Shapes and Sprites reach from its centre, at any Angle.
double radiusOf(const World& world, const Element& body);

/// Returns the Bodies that a Constraint or a Fracture links to `body`.
using Links = std::function<std::vector<Id>(Id body)>;

/// Returns `body` and the Bodies of its Layer that Joints and `links` connect to it. Connections do not pass
/// through the StaticBody.
std::vector<Id> bodiesJoinedTo(const World& world, Id body, const Links& links);

/// `items` is either a single child of the StaticBody, or a set of Bodies.
Parcel parcelOf(const World& world, const std::vector<Id>& items, const Rect& box);

} // namespace orb
