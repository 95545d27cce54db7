#pragma once

#include "engine/import/common/builder.h"

namespace orb::importing {

/// Makes a world of each level of an LDtk project, with the level's top left corner at the origin.
void readLdtkProject(const std::string& bytes, const fs::path& file, Builder& builder);

} // namespace orb::importing
