#pragma once

#include "editor/core/workspace/recovery.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/files/file_flow.h"

#include <QMainWindow>

namespace orb {

class Docks;

/// Lays out the canvas, the bars and the docks, and remembers the layout.
class MainWindow : public QMainWindow {
public:
    /// `workspace` and `settings` must outlive the window. A blank `recoveryFolder` turns off recovery
    /// copies.
    MainWindow(Workspace& workspace, QSettings& settings, const fs::path& recoveryFolder = {});
    ~MainWindow() override;

    const Shell& shell() const { return shell_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void restoreLayout();

    PanelRequests panels_;
    FileFlow files_;
    CommandSet commands_;
    Shell shell_;
    Recovery recovery_;
    Docks* docks_ = nullptr;
    bool mayClose_ = false; ///< The user has settled all unsaved work.
};

} // namespace orb
