#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/pack/standalone.h"
#include "engine/project/project.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QMainWindow>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

namespace orb {

namespace {

class ExportDialog : public QDialog {
public:
    explicit ExportDialog(const Shell& shell)
        : QDialog(&shell.window), build_(shell.workspace.exports.playerBuild) {
        const OpenWorld& world = shell.workspace.current();
        builtIn_ = world.assets().builtIn;
        worldName_ = world.title().substr(0, world.title().find('.'));
        projectName_ = world.isSavedInProject() ? world.assets().root.filename().string() : worldName_;
        // An export inside a project would become part of that project.
        near_ = world.isSavedInProject() ? world.assets().root : shell.files.startFolder();
        for (fs::path folder = near_; folder.has_relative_path(); folder = folder.parent_path()) {
            near_ = isFile(folder / projectFileName) ? folder.parent_path() : near_;
        }
        last_ = world.lastExport;
        setWindowTitle("Export");
        setObjectName("export");
        layOut(world.isSavedInProject());
        const ExportChoice first = last_.value_or(ExportChoice{.exporter = exporters.data()});
        targets_.button(static_cast<int>(first.exporter - exporters.data()))->setChecked(true);
        zips_->setChecked(first.zips);
        isJson_->setChecked(first.isJson);
        onlyThisWorld_->setChecked(!first.isWholeProject);
        connect(&targets_, &QButtonGroup::idToggled, this, &ExportDialog::refresh);
        connect(onlyThisWorld_, &QCheckBox::toggled, this, &ExportDialog::refresh);
        connect(&build_, &PlayerBuild::changed, this, &ExportDialog::refresh);
        connect(folder_, &QLineEdit::textEdited, this, [this] {
            isFolderChosen_ = true;
            refresh();
        });
        refresh();
        targets_.checkedButton()->setFocus();
    }

    /// A relative folder lies beside the project, and ~ is the home folder.
    ExportChoice choice() const {
        QString typed = folder_->text().trimmed();
        if (typed == "~" || typed.startsWith("~/")) {
            typed.replace(0, 1, QDir::homePath());
        }
        return {near_ / toPath(typed), &exporter(), !onlyThisWorld_->isChecked(), zips_->isChecked(),
                isJson_->isChecked()};
    }

private:
    const Exporter& exporter() const { return exporters.at(static_cast<std::size_t>(targets_.checkedId())); }

    QWidget* targetList() {
        auto* list = new QWidget;
        auto* grid = new QGridLayout(list);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(20);
        grid->setVerticalSpacing(10);
        grid->setColumnStretch(1, 1);
        for (const Exporter& each : exporters) {
            const auto index = static_cast<int>(&each - exporters.data());
            const int row = grid->rowCount();
            if (index == 0 || each.isStandalone() != (&each - 1)->isStandalone()) {
                grid->setRowMinimumHeight(row, index == 0 ? 0 : 32);
                grid->addWidget(
                    plainLabel(each.isStandalone() ? "A game to send" : "Levels for a program of your own",
                               "title"),
                    row, 0, 1, 2, Qt::AlignBottom);
            }
            auto* button = new QRadioButton(toQString(each.title));
            targets_.addButton(button, index);
            grid->addWidget(button, grid->rowCount(), 0);
            grid->addWidget(plainLabel(toQString(each.audience), "dim"), grid->rowCount() - 1, 1);
        }
        return list;
    }

    void layOut(bool isInProject) {
        auto* browse = new QPushButton("Choose…");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(export_, QDialogButtonBox::AcceptRole);
        browse->setAutoDefault(false);
        buildButton_->setAutoDefault(false);
        export_->setDefault(true);
        folder_->setAccessibleName("Folder");
        buildStatus_->setWordWrap(true);
        buildStatus_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        buildProgress_->setTextVisible(false);
        onlyThisWorld_->setToolTip("The game then starts with this world");

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 16, 20, 16);
        column->setSpacing(10);
        column->addWidget(targetList());
        column->addSpacing(10);
        column->addWidget(rowOf({plainLabel("Folder"), folder_, browse}, 10));
        column->addWidget(zips_);
        column->addWidget(isJson_);
        column->addWidget(onlyThisWorld_);
        auto* buildRow = new QHBoxLayout;
        buildRow->addWidget(buildStatus_, 1);
        buildRow->addWidget(buildButton_);
        column->addLayout(buildRow);
        column->addWidget(buildProgress_);
        column->addWidget(buttons);
        column->setSizeConstraint(QLayout::SetFixedSize);
        onlyThisWorld_->setVisible(isInProject);

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
        connect(buildButton_, &QPushButton::clicked, this,
                [this] { build_.isRunning() ? build_.cancel() : build_.start(builtIn_, exporter().player); });
    }

    void browse() {
        chooseFolder(*this, "Export to a new or empty folder, or over an earlier export", "&Choose",
                     choice().folder)
            .then(*this, [this](const fs::path& folder) {
                if (!folder.empty()) {
                    isFolderChosen_ = true;
                    folder_->setText(toQString(folder.string()));
                    refresh();
                }
            });
    }

    fs::path suggestedFolder() const {
        if (last_ && last_->exporter == &exporter() && last_->isWholeProject != onlyThisWorld_->isChecked()) {
            return last_->folder;
        }
        return near_ /
               fmt::format("{}-{}", onlyThisWorld_->isChecked() ? worldName_ : projectName_, exporter().name);
    }

    void refresh() {
        if (targets_.checkedId() < 0) {
            return;
        }
        if (!isFolderChosen_) {
            folder_->setText(toQString(suggestedFolder().string()));
        }
        zips_->setEnabled(exporter().isStandalone());
        zips_->setVisible(!exporter().isFlat());
        isJson_->setVisible(exporter().isFlat());
        const bool lacksPlayer = !exporter().player.empty() && !checkPlayer(builtIn_, exporter().player);
        export_->setEnabled(!lacksPlayer && !folder_->text().trimmed().isEmpty());
        showBuild(lacksPlayer);
    }

    void showBuild(bool lacksPlayer) {
        const bool isPossible = PlayerBuild::isPossible(builtIn_);
        const std::string_view title =
            exporter().player.empty() ? "" : exporterNamed(exporter().player).title;
        if (build_.isRunning()) {
            buildStatus_->setText(toQString(fmt::format(
                "Building the {} player. You can close this and go on editing.", build_.target())));
        } else if (build_.hasFailed() && build_.target() == exporter().player) {
            buildStatus_->setText("The build failed:\n" + build_.status());
        } else {
            buildStatus_->setText(toQString(
                isPossible ? fmt::format("The {} player must be built first. That takes a few minutes, and "
                                         "may download tools.",
                                         title)
                           : fmt::format("This copy of Orbsmith came without the {} player.", title)));
        }
        buildStatus_->setVisible(lacksPlayer || build_.isRunning());
        buildButton_->setVisible(isPossible && (lacksPlayer || build_.isRunning()));
        buildButton_->setText(build_.isRunning() ? "&Stop" : "&Build the Player");
        buildProgress_->setVisible(build_.isRunning());
        buildProgress_->setMaximum(build_.done() ? 100 : 0);
        buildProgress_->setValue(static_cast<int>(100 * build_.done().value_or(0)));
    }

    PlayerBuild& build_;
    fs::path builtIn_;
    fs::path near_; ///< The folder in which the export's folder is suggested.
    std::string projectName_;
    std::string worldName_;
    std::optional<ExportChoice> last_;
    bool isFolderChosen_ = false; ///< Until it is, the folder's name follows the target.
    QButtonGroup targets_;
    QLineEdit* folder_ = new QLineEdit;
    QCheckBox* zips_ = new QCheckBox("Add a &zip, to send or to upload to itch.io");
    QCheckBox* isJson_ = new QCheckBox("Write &JSON, not XML");
    QCheckBox* onlyThisWorld_ = new QCheckBox("Only this &world, and those that its scripts name");
    QLabel* buildStatus_ = plainLabel();
    QPushButton* buildButton_ = new QPushButton;
    QProgressBar* buildProgress_ = new QProgressBar;
    QPushButton* export_ = new QPushButton("&Export");
};

} // namespace

void chooseExport(const Shell& shell) {
    auto* dialog = new ExportDialog(shell);
    openDialog(dialog).then(shell.workspace.document(), [&shell, dialog](int result) {
        if (result == QDialog::Accepted) {
            shell.workspace.exports.run(dialog->choice());
        }
    });
}

} // namespace orb
