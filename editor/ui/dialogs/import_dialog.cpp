#include "editor/ui/canvas/canvas.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/project/tileset_files.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QMainWindow>
#include <QScrollArea>
#include <QScrollBar>
#include <fmt/format.h>

namespace orb {
namespace {

class ImportDialog : public QDialog {
public:
    ImportDialog(const Shell& shell, ImportDraft draft)
        : QDialog(&shell.window), shell_(shell), draft_(std::move(draft)) {
        setWindowTitle(toQString("Import " + draft_.file.filename().string()));
        for (const World& world : draft_.imported.worlds) {
            levels_->addItem(toQString(world.settings.name));
        }
        levels_->setAccessibleName("Level");
        levels_->setMinimumWidth(280);
        opensAll_->setText(QString("Open all %1 levels").arg(levels_->count()));
        QWidget* levelRow = rowOf({plainLabel("Level", "dim"), levels_, opensAll_}, 10);
        picture_->setFixedSize(pictureSize);
        layers_->setFrameShape(QFrame::NoFrame);
        layers_->setWidgetResizable(true);
        layers_->setMinimumWidth(360);
        folder_->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText("Import");
        buttons->addButton(pushButton("Another Folder…", [this] { chooseRoot(); }),
                           QDialogButtonBox::ResetRole);

        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(14);
        grid->addWidget(levelRow, 0, 0, 1, 2, Qt::AlignLeft);
        grid->addWidget(picture_, 1, 0);
        grid->addWidget(layers_, 1, 1);
        grid->addWidget(
            plainLabel(
                "Green is solid. Violet is a trigger, which blocks nothing and reports what enters it.",
                "dim"),
            2, 0, 1, 2);
        grid->addWidget(folder_, 3, 0);
        grid->addWidget(buttons, 3, 1);
        levelRow->setVisible(levels_->count() > 1);

        connect(levels_, &QComboBox::activated, this, &ImportDialog::showPicture);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showDraft();
        buttons->button(QDialogButtonBox::Ok)->setFocus();
    }

    /// The draft with only the levels that are wanted.
    ImportDraft chosen() const {
        ImportDraft draft = draft_;
        if (!opensAll_->isChecked()) {
            draft.imported.worlds = {shownWorld()};
        }
        return draft;
    }

private:
    static constexpr QSize pictureSize{600, 440};

    const World& shownWorld() const {
        const std::vector<World>& worlds = draft_.imported.worlds;
        return worlds[std::min<std::size_t>(levels_->currentIndex(), worlds.size() - 1)];
    }

    void showDraft() {
        auto* content = new QWidget;
        content->setObjectName("sections");
        auto* column = new QVBoxLayout(content);
        column->setContentsMargins({0, 0, 8, 0});
        column->setSpacing(2);
        const auto addNote = [&](const std::string& text) {
            QLabel* note = plainLabel(toQString(text), "dim");
            note->setWordWrap(true);
            column->addWidget(note);
            column->addSpacing(6);
            return note;
        };
        constexpr std::size_t mostListed = 300;
        for (const LayerChoice& choice : draft_.imported.choices | std::views::take(mostListed)) {
            column->addLayout(rowFor(choice));
            addNote("Because " + choice.reason);
        }
        for (const std::string& warning : draft_.imported.warnings | std::views::take(mostListed)) {
            addNote("Warning: " + warning)->setStyleSheet("color: " + theme().warning.name());
        }
        column->addStretch();
        const int scrolled = layers_->verticalScrollBar()->value();
        if (QWidget* old = layers_->takeWidget()) {
            old->deleteLater(); // One of its boxes may be sending the signal that led here.
        }
        layers_->setWidget(content);
        layers_->verticalScrollBar()->setValue(scrolled);
        folder_->setText(draft_.imported.files.empty() ? ""
                                                       : toQString("New tilesets are saved in " +
                                                                   folderForTilesets(draft_.root).string()));
        showPicture();
    }

    QLayout* rowFor(const LayerChoice& choice) {
        auto* role = new ChoiceBox;
        role->setAccessibleName(toQString(choice.layer));
        role->addItems({"Solid", "Trigger", "Picture"});
        role->setCurrentIndex(static_cast<int>(choice.role));
        role->setFixedWidth(96);
        connect(role, &QComboBox::activated, this, [this, layer = choice.layer](int index) {
            ImportOptions options = draft_.options;
            options.roles[layer] = static_cast<LayerRole>(index);
            readAgain({draft_.file, draft_.root, options});
        });
        QLabel* name = plainLabel(toQString(choice.layer), "title");
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* row = new QHBoxLayout;
        row->addWidget(name, 1);
        row->addWidget(role);
        return row;
    }

    void showPicture() {
        const double ratio = devicePixelRatioF();
        Scene scene =
            fittedScene(shownWorld(), {draft_.root, builtInFolder()},
                        {std::round(pictureSize.width() * ratio), std::round(pictureSize.height() * ratio)});
        scene.ink =
            Ink{.colors = theme().ink, .pixelRatio = ratio, .isPlaying = true, .smallestOutlinedCell = 1};
        picture_->setPixmap(QPixmap::fromImage(shell_.canvas.snapshot(std::move(scene))));
    }

    void chooseRoot() {
        chooseExistingFolder(*this, "The Project or Folder for the Level", draft_.root)
            .then(*this, [this](const fs::path& folder) {
                if (!folder.empty()) {
                    readAgain({draft_.file, rootFolderOf(folder / "level"), draft_.options});
                }
            });
    }

    void readAgain(ImportDraft wanted) {
        shell_.workspace.files.readDraft(std::move(wanted))
            .then(*this, [this](const Result<ImportDraft>& read) {
                draft_ = read.value_or(draft_);
                showDraft();
                if (!read) {
                    folder_->setText(toQString(read.error()));
                }
            });
    }

    const Shell& shell_;
    ImportDraft draft_;
    ChoiceBox* levels_ = new ChoiceBox;
    QCheckBox* opensAll_ = new QCheckBox;
    QLabel* picture_ = plainLabel();
    QScrollArea* layers_ = new QScrollArea;
    QLabel* folder_ = plainLabel({}, "dim");
};

} // namespace

Pending<std::optional<ImportDraft>> reviewImport(const Shell& shell, ImportDraft draft) {
    auto* dialog = new ImportDialog(shell, std::move(draft));
    return openDialog(dialog).then(shell.workspace, [dialog](int answer) {
        return answer == QDialog::Accepted ? std::optional(dialog->chosen()) : std::nullopt;
    });
}

} // namespace orb
