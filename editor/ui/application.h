#pragma once

#include <filesystem>
#include <vector>

namespace orb {

/// Runs the editor until its window is closed, and returns the exit status.
int runApplication(const std::vector<std::filesystem::path>& files, const char* version);

} // namespace orb
