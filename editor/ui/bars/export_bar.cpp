#include "editor/ui/bars/banner.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/text.h"
#include "engine/platform/desktop.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>
#include <QUrl>

namespace orb {

namespace {

class ExportBar : public Banner {
public:
    ExportBar(Workspace& workspace, QWidget& canvas)
        : Banner(canvas), workspace_(workspace), play_(addButton("Run", [this] { launch(); })),
          showFolder_(addButton("Show Folder", [this] { openOutside(folder_, "file manager"); })) {
        connect(&workspace.exports, &Exports::exported, this, &ExportBar::present);
        workspace.connectAll(
            std::tuple{&Tabs::currentChanged, &Tabs::historyChanged, &RunControl::playChanged}, this,
            &QWidget::hide);
    }

private:
    void present(const ExportOutcome& outcome) {
        showFolder_->setVisible(outcome.summary.has_value());
        if (!outcome.summary) {
            play_->hide();
            say(fmt::format("Not exported to {}: {}", outcome.choice.folder.string(),
                            outcome.summary.error()));
            return;
        }
        std::size_t warnings = warningsOf(*outcome.summary).size();
        for (const FileProblems& file : outcome.problems) {
            warnings += file.problems.size();
        }
        const Summary& summary = *outcome.summary;
        exporter_ = outcome.choice.exporter;
        program_ = toQString(summary.program.string());
        folder_ = toQString(
            (summary.archive.empty() ? outcome.choice.folder : summary.archive.parent_path()).string());
        play_->setText(exporter_->playing == Exporter::Playing::InBrowser ? "Open in Browser"
                       : needsWine()                                      ? "Run in Wine"
                       : exporter_->isStandalone()                        ? "Run"
                                                                          : "Run in Orbsmith's Player");
        play_->setVisible(exporter_->isStandalone()
                              ? !program_.isEmpty() && canRunHere()
                              : exporter_->playing == Exporter::Playing::InOrbsmithPlayer);
        say(fmt::format("Exported {} to {}{}{}{}", describe(summary), outcome.choice.folder.string(),
                        summary.archive.empty() || program_.isEmpty()
                            ? ""
                            : ", and zipped it there as " + summary.archive.filename().string(),
                        warnings > 0 ? ", with " + counted(warnings, "warning") : "",
                        summary.duties.empty() ? "" : ". " + dutiesOf(summary)));
    }

    bool needsWine() const { return !isWindows && exporter_->name == "windows"; }

    bool canRunHere() const {
        return isWindows ? exporter_->name != "linux" : !needsWine() || !wine().isEmpty();
    }

    static QString wine() { return QStandardPaths::findExecutable("wine"); }

    void openOutside(const QString& file, std::string_view program) {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file))) {
            workspace_.notify(fmt::format("No {} was found", program));
        }
    }

    void launch() {
        if (exporter_->playing == Exporter::Playing::InBrowser) {
            openOutside(program_, "browser");
            return;
        }
        QStringList words{program_};
        if (exporter_->playing == Exporter::Playing::InOrbsmithPlayer) {
            words = {QCoreApplication::applicationDirPath() + "/orbsmith-player", "--", folder_};
        } else if (needsWine()) {
            words.prepend(wine());
        }
        if (!QProcess::startDetached(words.front(), words.mid(1))) {
            workspace_.notify(words.front().toStdString() + " did not start");
        }
    }

    Workspace& workspace_;
    QPushButton* play_;
    QPushButton* showFolder_;
    const Exporter* exporter_ = nullptr;
    QString program_;
    QString folder_;
};

} // namespace

void addExportBar(Workspace& workspace, QWidget& canvas) {
    new ExportBar(workspace, canvas);
}

} // namespace orb
