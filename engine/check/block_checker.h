#pragma once

#include "engine/check/report.h"
#include "engine/model/world/world.h"

namespace orb {

/// The entries of the physics block. `physics` is the report on the block itself.
void checkBlock(const Report& physics, const World& world);

/// `property` is the path of the attribute that names it.
void checkMaterialName(const Report& report, const PhysicsBlock& physics, const std::string& name,
                       std::string_view property);

} // namespace orb
