#pragma once

#include "editor/ui/panels/panel.h"

#include <QWidget>

class QDockWidget;

namespace orb {

/// Puts every panel in a dock of the window. The Docks widget itself is the strip of tabs under the canvas,
/// which unfolds one bottom dock at a time.
class Docks : public QWidget {
public:
    explicit Docks(const Shell& shell);

    /// Restores the default layout.
    void reset();

private:
    void addTab(QDockWidget* dock);
    bool isInStrip(QDockWidget* dock) const;
    const Panel& panelOf(QDockWidget* dock) const;
    void unfold(QDockWidget* dock);
    /// Shares out the left column among the docks that are open there.
    void arrangeLeft();
    void updateTitle(QDockWidget* dock);

    QMainWindow& window_;
    std::vector<QDockWidget*> docks_; ///< In the order of `panels`.
};

} // namespace orb
