#pragma once

#include "engine/platform/files.h"
#include "engine/xml/world_reader.h"

/// The Area files of a Game version.
namespace orb {

/// The path of an Area's file, relative to the Game version.
fs::path areaPathOf(const std::string& folder, const AreaKey& key);

/// Makes a Level of a world that has opened, and whose paths are relative to `root`. Areas are read when a
/// run needs them.
Level levelOf(Reading reading, const fs::path& root);

/// Reads every Area of a cut world back into it. If an Area cannot be read, the world does not open.
void readAllAreas(Reading& reading, const fs::path& root);

} // namespace orb
