#pragma once

#include "engine/runtime/runtime.h"

namespace orb {

/// Starts a world file, or the start world of a Game or project folder. The world is not checked first: a
/// faulty part is left out. The error has a line for each reason why the world does not open.
Result<std::unique_ptr<Runtime>> launch(const fs::path& given, const fs::path& builtIn);

} // namespace orb
