#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/dialogs/welcome.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/help/help_window.h"
#include "editor/ui/menus/menus.h"

#include <QApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace orb {

namespace {

void showAbout(const Shell& shell) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "About Orbsmith",
                                "<b>Orbsmith " + QApplication::applicationVersion() +
                                    "</b><p>An editor for 2D physics levels, built on Qt, Box2D and pugixml.",
                                QMessageBox::Ok, &shell.window);
    box->setIconPixmap(shell.window.windowIcon().pixmap(64, 64));
    openDialog(box);
}

} // namespace

Menu helpMenu(const Shell& shell) {
    using Timing = Command::Timing;
    return {"&Help",
            {
                {.id = "manual",
                 .text = "Manual",
                 .help = "Every page, with a search.",
                 .timing = Timing::AnyTimeKeepingGesture,
                 .run = [&] { showHelp(shell.window, {"manual.md"}); }},
                {.id = "helpOnThis",
                 .text = "Help on What Is Pointed At",
                 .keys = {"F1"},
                 .help = "Opens the manual at the row, the panel or the tool that is under the pointer.",
                 .timing = Timing::AnyTimeKeepingGesture,
                 .run = [&] { showHelp(shell.window, helpTopicInHand().value_or(HelpTopic{"manual.md"})); }},
                {.id = "luaReference",
                 .text = "Lua Reference",
                 .timing = Timing::AnyTimeKeepingGesture,
                 .run = [&] { showHelp(shell.window, {"lua.md"}); }},
                {.id = "palette",
                 .text = "Find a Command…",
                 .keys = {"Ctrl+K", "Ctrl+Shift+P"},
                 .timing = Timing::AnyTime,
                 .startsGroup = true,
                 .run = [&] { showPalette(shell); }},
                {.id = "keys",
                 .text = "Keys…",
                 .keys = {"Ctrl+F1"},
                 .help = "Lists the shortcuts, and changes them.",
                 .timing = Timing::AnyTime,
                 .run = [&] { editKeys(shell); }},
                {.id = "welcome",
                 .text = "Welcome",
                 .help = "Games to start from, the samples, and recent files.",
                 .timing = Timing::AnyTime,
                 .startsGroup = true,
                 .run = [&] { showWelcome(shell); }},
                {.id = "tutorial",
                 .text = "Tutorial",
                 .help = "From an empty world to an exported game, in ten minutes.",
                 .timing = Timing::AnyTimeKeepingGesture,
                 .run = [&] { shell.panels.showPanel("Tutorial"); }},
                {.id = "about",
                 .text = "About Orbsmith",
                 .timing = Timing::AnyTime,
                 .run = [&] { showAbout(shell); }},
            }};
}

} // namespace orb
