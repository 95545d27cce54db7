#pragma once

#include "editor/ui/shell/shell.h"

class QStatusBar;
class QToolBar;
class QWidget;

namespace orb {

class Recovery;

/// The tools, down the left.
QToolBar* makeToolRail(const Shell& shell);

/// The tool's options, the Play buttons and the view's switches, along the top.
QToolBar* makeOptionsBar(const Shell& shell);

/// A tab for each open world. It also keeps the window's title.
QWidget* makeTabRow(const Shell& shell);

/// What the mouse does now, or the latest news; the problems, the pointer's place and the zoom.
QStatusBar* makeStatusBar(const Shell& shell);

/// Lays over the foot of the canvas the summary of an export, until the world next changes.
void addExportBar(Workspace& workspace, QWidget& canvas);

/// The same for what was changed in a run, once that has stopped.
void addLiveChangesBar(Workspace& workspace, QWidget& canvas);
/// The same for a choice about a file that has changed on the disk, and for the offer of work that was left
/// unsaved.
void addDiskBar(const Shell& shell);
void addRecoveryBar(const Shell& shell, Recovery& recovery);

} // namespace orb
