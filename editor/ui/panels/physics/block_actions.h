#pragma once

#include "editor/core/inspect/block_tables.h"
#include "editor/ui/shell/shell.h"

class QMenu;

/// The actions of the Physics panel that may need clicks on the canvas.
namespace orb {

/// Adds an entry to `page`. A Constraint or a Fracture uses the selected Bodies, or asks for clicks on
/// Bodies.
void addEntry(const Shell& shell, BlockPage page);

/// Fills `menu` with the actions on the Pieces of the Fracture at index `fracture`.
void fillPiecesMenu(const Shell& shell, std::size_t fracture, QMenu& menu);

} // namespace orb
