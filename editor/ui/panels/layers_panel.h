#pragma once

#include "engine/model/world_settings.h"

#include <QString>

namespace orb {

/// Its Name, or else its place in the stack.
QString titleOf(const WorldSettings& settings, const Layer& layer);

} // namespace orb
