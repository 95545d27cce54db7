#pragma once

#include "editor/ui/shell/shell.h"

class QStatusBar;
class QToolBar;
class QWidget;

namespace orb {

class Recovery;

/// Makes the bar of tools at the left of the window.
QToolBar* makeToolRail(const Shell& shell);

/// Makes the top bar, with the tool's options, the Play buttons and the view's switches.
QToolBar* makeOptionsBar(const Shell& shell);

/// Makes the row with a tab for each open world. The row also updates the window's title.
QWidget* makeTabRow(const Shell& shell);

/// Makes the status bar: the mouse hint or latest notice, the problems, the pointer's position and the zoom.
QStatusBar* makeStatusBar(const Shell& shell);

/// Adds a banner that shows the summary of an export until the world next changes.
void addExportBar(Workspace& workspace, QWidget& canvas);

/// Adds a banner that shows, once a run has stopped, what was changed during the run.
void addLiveChangesBar(Workspace& workspace, QWidget& canvas);
/// Adds a banner that asks what to do about a file that has changed on the disk.
void addDiskBar(const Shell& shell);
/// Adds a banner that offers to recover work that was left unsaved.
void addRecoveryBar(const Shell& shell, Recovery& recovery);

} // namespace orb
