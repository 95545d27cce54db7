#pragma once

#include "editor/core/workspace/workspace.h"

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
    QSettings& settings;
};

} // namespace orb
