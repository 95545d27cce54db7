#pragma once

#include "engine/runtime/runtime.h"

/// Plays a run at full speed with nothing drawn, for `orbsmith simulate` and the players alike.
namespace orb {

/// Prints what scripts have printed to standard output, and their errors to standard error. Returns false if
/// there was an error.
bool printMessages(Runtime& runtime);

/// Plays until the run has lasted `seconds`, quits or has an error, and says whether it had none. `afterStep`
/// is told how far it is, from 0 to 1.
bool playFor(Runtime& runtime, double seconds, const std::function<void(double done)>& afterStep = {});

/// Sixteen hex digits that change if any bit of the world does.
std::string hashOf(const World& world);

} // namespace orb
