#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Whether `element` is a Marker: a static Sensor that is not a zone.
bool isMarker(const World& world, const Element& element);
/// Adds `shape`, given in world coordinates, as a Marker. It gets a Name if `className` is blank.
Id addMarker(Transaction& edit, Element shape, const std::string& className);

} // namespace orb
