#pragma once

#include "actor.h"

namespace orbsmith::flat {

/// Sets the Actor's acceleration, and pushes it as water and wind do.
void applyZones(Actor& actor, const Layer& layer);

} // namespace orbsmith::flat
