#pragma once

#include "editor/ui/shell/shell.h"

namespace orb {

/// Lays a card of samples, recent files and ways to start over the canvas. It takes no keys, and goes at the
/// first sign of work.
void showWelcome(const Shell& shell);

} // namespace orb
