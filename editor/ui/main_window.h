#pragma once

#include "editor/ui/commands/command_set.h"
#include "editor/ui/files/file_flow.h"

#include <QMainWindow>

namespace orb {

class Docks;

/// Lays out the canvas, the bars and the docks, and remembers the layout.
class MainWindow : public QMainWindow {
public:
    /// Both must outlive it.
    MainWindow(Workspace& workspace, QSettings& settings);
    ~MainWindow() override;

    const Shell& shell() const { return shell_; }

    void resetLayout();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void restoreLayout();

    FileFlow files_;
    CommandSet commands_;
    Shell shell_;
    Docks* docks_ = nullptr;
};

} // namespace orb
