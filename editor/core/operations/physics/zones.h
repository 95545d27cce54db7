#pragma once

#include "editor/core/document/transaction.h"

namespace orb {

enum class ZoneKind { Water, Wind, Updraught, LowGravity, Magnet, Planet };

inline constexpr std::array<std::string_view, 6> zoneKindNames{"Water",       "Wind",   "Updraught",
                                                               "Low Gravity", "Magnet", "Planet"};

/// Makes the Shape a Sensor with a zone's numbers, and gives the Sprite that covers it a look to match.
void makeZone(Transaction& edit, Id shape, ZoneKind kind);

} // namespace orb
