#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Returns a property's value as the Inspector shows it. A rectangle's Size is measured along its sides.
Value shownValue(const Element& element, const Property<Element>& property);

/// Sets a property of an Element, with whatever else must change for the world to stay sensible.
void setProperty(Transaction& edit, Id id, const Property<Element>& property, const Value& value);

} // namespace orb
