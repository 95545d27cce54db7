#pragma once

#include "engine/platform/files.h"
#include "engine/xml/world_reader.h"

/// The Area files of a Game version.
namespace orb {

/// Relative to the Game version.
fs::path areaPathOf(const std::string& folder, const AreaKey& key);

/// For a world that has opened, and whose paths are relative to `root`. Areas are read when a run needs them.
Level levelOf(Reading reading, const fs::path& root);

/// Makes a world that was cut whole again. If an Area cannot be read, the world does not open.
void readAllAreas(Reading& reading, const fs::path& root);

} // namespace orb
