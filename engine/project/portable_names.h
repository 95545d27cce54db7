#pragma once

#include "engine/model/world/problem.h"
#include "engine/platform/files.h"

/// The names that a file can have on Windows as well as on Linux.
namespace orb {

/// Windows keeps some names for devices, whatever follows a dot.
bool isDeviceName(std::string_view name);

/// `letter` is one byte of UTF-8.
bool isPortableLetter(char letter);

/// A warning for each of the files and folders that Windows cannot hold. Of letter case, only that of A to Z
/// is compared.
Problems checkPortability(const std::vector<fs::path>& files);

} // namespace orb
