#pragma once

#include "engine/import/common/builder.h"

namespace orb::importing {

/// `folder` is the one that the map is in.
void readTiledMap(const std::string& bytes, const fs::path& folder, Builder& builder);

} // namespace orb::importing
