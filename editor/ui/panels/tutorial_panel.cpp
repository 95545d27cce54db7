#include "editor/ui/help/help_window.h"
#include "editor/ui/help/page_view.h"
#include "editor/ui/panels/panel.h"

#include <QMainWindow>

namespace orb {

QWidget* makeTutorialPanel(const Shell& shell) {
    auto* page = new PageView([&shell](const QString& link) { showHelp(shell.window, {link}); });
    page->setAccessibleName("Tutorial");
    page->setFocusPolicy(Qt::NoFocus); // The keys that it tells of must reach the canvas.
    page->isCompact = true;
    page->display({"tutorial.md"});
    return page;
}

} // namespace orb
