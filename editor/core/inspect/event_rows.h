#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// A row for each of an Element's Events, whose value is its File, and the actions that add one.
Section eventSection(const Element& element);

/// Null if it has none of that kind.
const Event* findEvent(const World& world, Id element, EventKind kind);

void modifyEvent(Transaction& edit, Id element, EventKind kind, const std::function<void(Event&)>& change);

} // namespace orb
