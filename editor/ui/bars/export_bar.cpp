#include "editor/ui/bars/banner.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/text.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QProcess>
#include <QPushButton>
#include <QUrl>

namespace orb {

namespace {

class ExportBar : public Banner {
public:
    ExportBar(Workspace& workspace, QWidget& canvas)
        : Banner(canvas), workspace_(workspace),
          play_(addButton("Run in Player", [this] { launchPlayer(); })) {
        addButton("Show Folder", [this] {
            if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder_))) {
                workspace_.notify("No file manager was found");
            }
        });
        connect(&workspace.exports, &Exports::exported, this, &ExportBar::present);
        workspace.connectAll(
            std::tuple{&Tabs::currentChanged, &Tabs::historyChanged, &RunControl::playChanged}, this,
            &QWidget::hide);
    }

private:
    void present(const ExportOutcome& outcome) {
        if (!outcome.summary) {
            hide();
            return;
        }
        std::size_t warnings = warningsOf(*outcome.summary).size();
        for (const FileProblems& file : outcome.problems) {
            warnings += file.problems.size();
        }
        folder_ = toQString(outcome.choice.folder.string());
        play_->setVisible(outcome.choice.exporter->isPlayable);
        say(fmt::format("Exported {} to {}{}", describe(*outcome.summary), outcome.choice.folder.string(),
                        warnings > 0 ? ", with " + counted(warnings, "warning") : ""));
    }

    void launchPlayer() {
        if (!QProcess::startDetached(QCoreApplication::applicationDirPath() + "/orbsmith-player",
                                     {"--", folder_})) {
            workspace_.notify("orbsmith-player was not found beside orbsmith");
        }
    }

    Workspace& workspace_;
    QPushButton* play_;
    QString folder_;
};

} // namespace

void addExportBar(Workspace& workspace, QWidget& canvas) {
    new ExportBar(workspace, canvas);
}

} // namespace orb
