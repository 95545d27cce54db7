#include "editor/ui/commands/command.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/widgets/text.h"

#include <QMainWindow>
#include <QMenu>

namespace orb {

namespace {

void listRecent(const Shell& shell, QMenu& menu) {
    for (const QString& file : shell.files.recentFiles()) {
        menu.addAction(withoutMnemonics(file), [&shell, file] { shell.files.open({toPath(file)}); });
    }
    if (menu.isEmpty()) {
        menu.addAction("No file has been opened yet")->setEnabled(false);
    }
}

void listSamples(const Shell& shell, QMenu& menu) {
    for (const fs::path& file : FileFlow::samples()) {
        menu.addAction(withoutMnemonics(toQString(file.filename().string())),
                       [&shell, file] { shell.files.openSample(file); });
    }
    if (menu.isEmpty()) {
        menu.addAction("The samples are not installed")->setEnabled(false);
    }
}

void stepTab(Workspace& workspace, std::size_t steps) {
    workspace.setCurrent((workspace.currentIndex() + steps) % workspace.worlds().size());
}

} // namespace

Menu fileMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    FileFlow& files = shell.files;
    Menu menu{
        "&File",
        {
            {.id = "new",
             .text = "New World",
             .keys = {"Ctrl+N"},
             .icon = "plus",
             .run = [&] { workspace.addNew(); }},
            {.id = "open", .text = "Open…", .keys = {"Ctrl+O"}, .run = [&] { files.chooseAndOpen(); }},
            {.id = "recent",
             .text = "Open Recent",
             .fill = [&](QMenu& submenu) { listRecent(shell, submenu); }},
            {.id = "samples",
             .text = "Open Sample",
             .fill = [&](QMenu& submenu) { listSamples(shell, submenu); }},
            {.id = "newProject",
             .text = "New Project…",
             .help = "A folder for a game's worlds, images, shaders and fonts.",
             .startsGroup = true,
             .run = [&] { files.newProject(); }},
            {.id = "openProject", .text = "Open Project…", .run = [&] { files.openProject(); }},
            {.id = "save",
             .text = "Save",
             .keys = {"Ctrl+S"},
             .startsGroup = true,
             .run = [&] { files.save(); }},
            {.id = "saveAs", .text = "Save As…", .keys = {"Ctrl+Shift+S"}, .run = [&] { files.saveAs(); }},
            {.id = "export",
             .text = "Export",
             .keys = {"Ctrl+E"},
             .help = "Writes the Game version. It asks for a folder only the first time.",
             .startsGroup = true,
             .run = [&] { files.exportWorld(false); }},
            {.id = "exportTo",
             .text = "Export To…",
             .keys = {"Ctrl+Shift+E"},
             .run = [&] { files.exportWorld(true); }},
            {.id = "nextTab",
             .text = "Next Tab",
             .keys = {"Ctrl+Tab", "Ctrl+PgDown"},
             .startsGroup = true,
             .run = [&] { stepTab(workspace, 1); }},
            {.id = "previousTab",
             .text = "Previous Tab",
             .keys = {"Ctrl+Shift+Tab", "Ctrl+PgUp"},
             .run = [&] { stepTab(workspace, workspace.worlds().size() - 1); }},
            {.id = "close",
             .text = "Close",
             .keys = {"Ctrl+W"},
             .run = [&] { files.close(workspace.currentIndex()); }},
            {.id = "quit",
             .text = "Quit",
             .keys = {"Ctrl+Q"},
             .startsGroup = true,
             .run = [&] { shell.window.close(); }},
        }};
    for (Command& command : menu.commands) {
        command.manner = Command::Manner::Settles;
        command.savesScripts = command.id.startsWith("save") || command.id.startsWith("export");
    }
    return menu;
}

} // namespace orb
