#include "engine/platform/process.h"

#include "engine/platform/rebind_math.h"

namespace orb {

/// No file is there, so there are no built-in files but those that the game holds.
fs::path runningProgram() {
    return "/player";
}

fs::path runningModule() {
    return runningProgram();
}

/// Everything is linked with the engine's own math already.
void rebindMath() {
}

} // namespace orb
