#pragma once

#include "editor/ui/shell/shell.h"

namespace orb {

/// Lays a card of samples, recent files and ways to start over the canvas. The card takes no keys, and closes
/// as soon as the user starts work.
void showWelcome(const Shell& shell);

} // namespace orb
