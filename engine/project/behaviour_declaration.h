#pragma once

#include "engine/model/elements/behaviour.h"

namespace orb {

/// Reads the table that `code` gives to `orb.behaviour`. The code runs only up to that call, with no library
/// and for a bounded time, so any file is safe to read. A mistake is in the result's `fault`.
BehaviourType readDeclaration(std::string_view code);

} // namespace orb
