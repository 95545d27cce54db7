#pragma once

#include "editor/ui/shell/shell.h"

namespace orb {

/// Edits the Classes of the current world's project.
void editClasses(const Shell& shell);
/// Edits the input actions of the current world's project.
void editInputActions(const Shell& shell);
/// Offers the templates, and makes a project of the one that is chosen.
void chooseTemplate(const Shell& shell);
/// Lists every command, and lets its keys be changed.
void editKeys(const Shell& shell);
/// Asks who the game is for and where it should go, and exports it.
void chooseExport(const Shell& shell);
/// Finds a command by typing, and runs it.
void showPalette(const Shell& shell);

/// Shows what an import has chosen for each layer, beside a picture. Gives the draft to take, or nothing.
Pending<std::optional<ImportDraft>> reviewImport(const Shell& shell, ImportDraft draft);

} // namespace orb
