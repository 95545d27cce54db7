#include "editor/ui/commands/command_set.h"

#include <QApplication>
#include <QDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace orb {

namespace {

QString shortcutPage(const CommandSet& commands) {
    const auto heading = [](const QString& title) {
        return "<tr><td colspan=2><br><b>" + title + "</b></td></tr>";
    };
    const auto line = [](const QString& keys, const QString& text) {
        return "<tr><td width=210>" + keys.toHtmlEscaped() + "</td><td>" + text.toHtmlEscaped() +
               "</td></tr>";
    };
    QString page =
        heading("Canvas") + line("Wheel", "Zoom at the pointer") + line("Middle button, or Space", "Pan") +
        line("Arrows", "Nudge by 1 px; with Shift, by a grid cell") + line("Alt+drag", "Duplicate") +
        line("Shift", "Keep the axis or the aspect") + line("Ctrl", "Suspend snapping") +
        line("Double-click, or Ctrl+click", "Go inside a Body") +
        line("Double-click an edge", "Add a vertex") + line("Enter", "Close a Polygon");
    QString menu;
    for (const CommandSet::Entry& entry : commands.entries()) {
        if (!entry.command.keys.empty()) {
            page += std::exchange(menu, entry.menu) != entry.menu ? heading(menu) : "";
            page += line(entry.command.keys.front(), entry.command.text);
        }
    }
    return "<table cellspacing=4>" + page + "</table>";
}

void showShortcuts(const Shell& shell) {
    auto* dialog = new QDialog(&shell.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Keys");
    auto* page = new QTextBrowser;
    page->setObjectName("lines");
    page->setHtml(shortcutPage(shell.commands));
    (new QVBoxLayout(dialog))->addWidget(page);
    dialog->resize(540, 680);
    dialog->show();
}

void showAbout(const Shell& shell) {
    QMessageBox::about(&shell.window, "About Orbsmith",
                       "<b>Orbsmith " + QApplication::applicationVersion() +
                           "</b><p>An editor for 2D physics levels, built on Qt, Box2D and pugixml.");
}

} // namespace

Menu helpMenu(const Shell& shell) {
    using Manner = Command::Manner;
    return {"&Help",
            {
                {.id = "keys",
                 .text = "Keys",
                 .keys = {"F1"},
                 .manner = Manner::Settles,
                 .run = [&] { showShortcuts(shell); }},
                {.id = "about",
                 .text = "About Orbsmith",
                 .manner = Manner::Settles,
                 .run = [&] { showAbout(shell); }},
            }};
}

} // namespace orb
