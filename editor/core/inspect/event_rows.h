#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

/// Returns a section with a row for each Event, holding its File, and with actions that add Events.
Section eventSection(const Element& element);

/// Returns null if the Element has no Event of that kind.
const Event* findEvent(const World& world, Id element, EventKind kind);

void modifyEvent(Transaction& edit, Id element, EventKind kind, const std::function<void(Event&)>& change);

/// Offers to give all of `ids` an Event: one that some of them have, as it is there, or a new one.
Section sharedEventSection(const World& world, const Ids& ids);

} // namespace orb
