#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// A static Sensor that is no zone.
bool isMarker(const World& world, const Element& element);
/// Makes a Marker of a Shape in world coordinates. With no Class, it gets a Name.
Id addMarker(Transaction& edit, Element shape, const std::string& className);

} // namespace orb
