#include "editor/ui/files/export_flow.h"

#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/widgets/text.h"

#include <QMainWindow>

namespace orb {

void exportAgain(const Shell& shell) {
    if (const std::optional<ExportChoice> last = shell.workspace.current().lastExport) {
        shell.workspace.exports.run(*last);
    } else {
        exportAs(shell, exporters.front(), true);
    }
}

void exportAs(const Shell& shell, const Exporter& exporter, bool isWholeProject) {
    const OpenWorld& world = shell.workspace.current();
    const fs::path& root = world.assets().root;
    const std::string name = isWholeProject && world.isInProject()
                                 ? root.filename().string()
                                 : world.title().substr(0, world.title().find('.'));
    const fs::path near = world.isInProject() ? root.parent_path() : shell.files.startFolder();
    chooseFolder(shell.window, toQString(exporter.folderQuestion), "&Export",
                 near / (name + std::string(exporter.folderSuffix)))
        .then(shell.workspace.document(), [&shell, &exporter, isWholeProject](const fs::path& folder) {
            if (!folder.empty()) {
                shell.workspace.exports.run({folder, &exporter, isWholeProject});
            }
        });
}

} // namespace orb
