#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

/// Sets a property of an Element, with whatever else must change for the world to stay sensible.
void setProperty(Transaction& edit, Id id, const Property<Element>& property, const Value& value);

} // namespace orb
