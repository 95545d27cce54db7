#include "editor/ui/files/export_flow.h"

#include "editor/ui/files/dialogs.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/progress.h"

#include <QMainWindow>

namespace orb {

namespace {

void exportTo(const Shell& shell, const ExportChoice& choice) {
    Workspace& workspace = shell.workspace;
    workspace.stop();
    const ExportJob job(workspace.current(), workspace.worlds(), choice);
    ExportOutcome outcome;
    runWithProgress(shell.window, "Export", [&](const Progress& progress) { outcome = job.run(progress); });
    workspace.finishExport(outcome);
}

} // namespace

void exportAgain(const Shell& shell) {
    if (const std::optional<ExportChoice> last = shell.workspace.current().lastExport) {
        exportTo(shell, *last);
    } else {
        exportAs(shell, ExportForm::Game, true);
    }
}

void exportAs(const Shell& shell, ExportForm form, bool isWholeProject) {
    const OpenWorld& world = shell.workspace.current();
    const fs::path& root = world.assets().root;
    const bool isGame = form == ExportForm::Game;
    const std::string name = isWholeProject && world.isInProject()
                                 ? root.filename().string()
                                 : world.title().substr(0, world.title().find('.'));
    const fs::path near = world.isInProject() ? root.parent_path() : shell.files.startFolder();
    const fs::path folder = chooseFolder(shell.window,
                                         isGame ? "Export to a new or empty folder, or over an earlier export"
                                                : "Export flat XML into a folder",
                                         "&Export", near / (name + (isGame ? "-game" : "-flat")));
    if (!folder.empty()) {
        exportTo(shell, {folder, form, isWholeProject});
    }
}

} // namespace orb
