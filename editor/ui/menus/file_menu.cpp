#include "editor/core/workspace/git_setup.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/menus/menus.h"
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
        menu.addAction(withoutMnemonics(FileFlow::titleOf(file)),
                       [&shell, file] { shell.files.openSample(file); });
    }
    if (menu.isEmpty()) {
        menu.addAction("The samples are not installed")->setEnabled(false);
    }
}

void stepTab(Workspace& workspace, std::size_t steps) {
    workspace.tabs.setCurrent((workspace.tabs.currentIndex() + steps) % workspace.tabs.all().size());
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
             .run = [&] { workspace.tabs.addNew(); }},
            {.id = "open", .text = "Open…", .keys = {"Ctrl+O"}, .run = [&] { files.chooseAndOpen(); }},
            {.id = "recent",
             .text = "Open Recent",
             .fill = [&](QMenu& submenu) { listRecent(shell, submenu); }},
            {.id = "samples",
             .text = "Open Sample",
             .fill = [&](QMenu& submenu) { listSamples(shell, submenu); }},
            {.id = "import",
             .text = "Import…",
             .help = "A R.U.B.E scene's exported JSON, or a Tiled map.",
             .run = [&] { files.chooseAndImport(); }},
            {.id = "newProject",
             .text = "New Project…",
             .help = "Starts a game of your own from a playable template.",
             .startsGroup = true,
             .run = [&] { chooseTemplate(shell); }},
            {.id = "openProject", .text = "Open Project…", .run = [&] { files.openProject(); }},
            {.id = "setUpGit",
             .text = "Set Up Git Merging",
             .help = "Has this clone merge worlds by Element and property. Each person does it once.",
             .run =
                 [&] {
                     const Result<> done = setUpGit(workspace.current().assets().root);
                     workspace.notify(done ? "git now merges this project's worlds with Orbsmith"
                                           : "Not set up: " + done.error());
                 },
             .isEnabled = [&] { return workspace.current().hasOwnFolder(); }},
            {.id = "save",
             .text = "Save",
             .keys = {"Ctrl+S"},
             .startsGroup = true,
             .run = [&] { files.save(); }},
            {.id = "saveAs", .text = "Save As…", .keys = {"Ctrl+Shift+S"}, .run = [&] { files.saveAs(); }},
            {.id = "exportTo",
             .text = "Export…",
             .keys = {"Ctrl+Shift+E"},
             .help = "Makes a game for the web, Windows or Linux, or levels for a program of your own.",
             .startsGroup = true,
             .run = [&] { chooseExport(shell); }},
            {.id = "export",
             .text = "Export Again",
             .keys = {"Ctrl+E"},
             .help = "Repeats the last export. The first time, it asks what to make.",
             .run =
                 [&] {
                     const std::optional<ExportChoice> last = workspace.current().lastExport;
                     last ? void(workspace.exports.run(*last)) : chooseExport(shell);
                 }},
            {.id = "nextTab",
             .text = "Next Tab",
             .keys = {"Ctrl+Tab", "Ctrl+PgDown"},
             .startsGroup = true,
             .run = [&] { stepTab(workspace, 1); }},
            {.id = "previousTab",
             .text = "Previous Tab",
             .keys = {"Ctrl+Shift+Tab", "Ctrl+PgUp"},
             .run = [&] { stepTab(workspace, workspace.tabs.all().size() - 1); }},
            {.id = "close",
             .text = "Close",
             .keys = {"Ctrl+W"},
             .run = [&] { files.close(workspace.tabs.currentIndex()); }},
            {.id = "quit",
             .text = "Quit",
             .keys = {"Ctrl+Q"},
             .startsGroup = true,
             .run = [&] { shell.window.close(); }},
        }};
    for (Command& command : menu.commands) {
        command.timing = Command::Timing::AnyTime;
        command.savesScripts = command.id.startsWith("save") || command.id.startsWith("export");
    }
    return menu;
}

} // namespace orb
