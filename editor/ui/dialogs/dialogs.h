#pragma once

#include "editor/ui/shell/shell.h"

namespace orb {

/// Edits the Classes of the current world's project.
void editClasses(const Shell& shell);
/// Lists every command, and lets its keys be changed.
void editKeys(const Shell& shell);
/// Asks who the game is for and where it should go, and exports it.
void chooseExport(const Shell& shell);
/// Finds a command by typing, and runs it.
void showPalette(const Shell& shell);

} // namespace orb
