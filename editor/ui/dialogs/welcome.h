#pragma once

#include "editor/ui/shell.h"

namespace orb {

/// Lays a card of samples, recent files and ways to start over the canvas. It takes no keys, and goes at the
/// first sign of work.
void showWelcome(const Shell& shell);

/// In a window of its own, so that it can be followed.
void showTutorial(const Shell& shell);

} // namespace orb
