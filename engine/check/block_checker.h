#pragma once

#include "engine/check/report.h"
#include "engine/model/world/world.h"

namespace orb {

/// Checks the entries of the physics block. `physics` is the report on the block itself.
void checkBlock(const Report& physics, const World& world);

/// Reports an error if no Material is called `name`. `property` is the path of the attribute with the name.
void checkMaterialName(const Report& report, const PhysicsBlock& physics, const std::string& name,
                       std::string_view property);

} // namespace orb
