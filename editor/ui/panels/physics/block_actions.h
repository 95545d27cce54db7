#pragma once

#include "editor/core/inspect/block_tables.h"
#include "editor/ui/shell/shell.h"

class QMenu;

/// What the Physics panel does that may take clicks on the canvas.
namespace orb {

/// A Constraint or a Fracture is for the selected Bodies, or else for those that are then clicked.
void addEntry(const Shell& shell, BlockPage page);

/// What can be done about the Pieces of one Fracture.
void fillPiecesMenu(const Shell& shell, std::size_t fracture, QMenu& menu);

} // namespace orb
