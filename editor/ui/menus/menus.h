#pragma once

#include "editor/ui/commands/command.h"

namespace orb {

Menu fileMenu(const Shell& shell);
Menu editMenu(const Shell& shell);
Menu selectMenu(const Shell& shell);
Menu viewMenu(const Shell& shell);
Menu toolsMenu(const Shell& shell);
Menu layerMenu(const Shell& shell);
Menu arrangeMenu(const Shell& shell);
Menu terrainMenu(const Shell& shell);
Menu tilesMenu(const Shell& shell);
Menu prefabMenu(const Shell& shell);
Menu playMenu(const Shell& shell);
Menu helpMenu(const Shell& shell);

/// The menus in the order of the menu bar.
inline constexpr std::array menuTables{fileMenu,    editMenu,    selectMenu, viewMenu,   toolsMenu, layerMenu,
                                       arrangeMenu, terrainMenu, tilesMenu,  prefabMenu, playMenu,  helpMenu};

} // namespace orb
