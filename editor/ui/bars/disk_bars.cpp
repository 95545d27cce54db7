#include "editor/core/workspace/recovery.h"
#include "editor/ui/bars/banner.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/files/prompts.h"

#include <QMainWindow>
#include <QPushButton>
#include <fmt/ranges.h>

namespace orb {

void addDiskBar(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    auto* banner = new Banner(shell.canvas);
    QPushButton* reload = banner->addButton("Reload", [&workspace] {
        if (workspace.mayEdit()) {
            workspace.current().reload().then(workspace, [&workspace](const Result<>& done) {
                workspace.notify(done ? "Reloaded. Undo brings your version back"
                                      : "Not reloaded: " + done.error());
                workspace.files.reloadAssets();
            });
        }
    });
    reload->setToolTip("Takes the file's version. Undo brings yours back");
    banner
        ->addButton("Keep Mine",
                    [&workspace, banner] {
                        workspace.current().ignoreDisk();
                        banner->hide();
                    })
        ->setToolTip("The next save writes over the file");
    const auto refresh = [&workspace, banner, reload] {
        const OpenWorld& world = workspace.current();
        reload->setVisible(isFile(world.file()));
        world.diskNews().empty() ? banner->hide() : banner->say(world.title() + ' ' + world.diskNews());
    };
    workspace.connectAll(std::tuple{&ProjectFiles::assetsChanged, &Tabs::titlesChanged}, banner, refresh);
}

void addRecoveryBar(const Shell& shell, Recovery& recovery) {
    constexpr std::size_t mostNamed = 4;
    const std::vector<std::string> titles = recovery.found();
    if (titles.empty()) {
        return;
    }
    auto* banner = new Banner(shell.canvas);
    banner
        ->addButton("Recover",
                    [&recovery, banner] {
                        banner->hide();
                        recovery.restore();
                    })
        ->setDefault(true);
    banner->addButton("Discard…", [&shell, &recovery, banner] {
        ask(shell.window, "Discard the work that was not saved?", "It cannot be brought back.", {"&Discard"},
            Default::Cancel)
            .then(recovery, [&recovery, banner](int answer) {
                if (answer == 0) {
                    banner->hide();
                    recovery.discardFound();
                }
            });
    });
    banner->say(fmt::format("Orbsmith stopped with work that was not saved: {}{}",
                            fmt::join(titles | std::views::take(mostNamed), ", "),
                            titles.size() > mostNamed ? " and more" : ""));
}

} // namespace orb
