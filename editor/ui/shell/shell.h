#pragma once

#include "editor/core/workspace/workspace.h"
#include "editor/ui/shell/panel_requests.h"

class QMainWindow;
class QSettings;

namespace orb {

class Canvas;
class CommandSet;
class FileFlow;

/// What commands, bars and panels work with. All of it outlives them.
struct Shell {
    Workspace& workspace;
    QMainWindow& window;
    Canvas& canvas;
    FileFlow& files;
    CommandSet& commands;
    PanelRequests& panels;
    QSettings& settings;
};

} // namespace orb
