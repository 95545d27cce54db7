#pragma once

#include "engine/import/common/builder.h"

namespace orb::importing {

/// `folder` is the folder that holds the map file.
void readTiledMap(const std::string& bytes, const fs::path& folder, Builder& builder);

} // namespace orb::importing
