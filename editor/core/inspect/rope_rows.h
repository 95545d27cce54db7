#pragma once

#include "editor/core/inspect/row.h"

namespace orb {

Section ropeSection(const World& world, const Rope& rope);

} // namespace orb
