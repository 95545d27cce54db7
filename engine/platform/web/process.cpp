#include "engine/platform/process.h"

namespace orb {

/// No file is there, so there are no built-in files but those that the game holds.
fs::path runningProgram() {
    return "/player";
}

} // namespace orb
