#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/dialogs/asset_choices.h"
#include "editor/ui/files/file_drop.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/thumbnail_view.h"
#include "engine/import/import.h"
#include "engine/model/placement/placement.h"
#include "engine/platform/desktop.h"
#include "engine/project/portable_names.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/tileset_files.h"

#include <QContextMenuEvent>
#include <QDir>
#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QScrollBar>
#include <QStandardPaths>
#include <QToolButton>

namespace orb {

namespace {

bool isPrefabName(const fs::path& file) {
    return file.string().ends_with(prefabSuffix);
}

/// Returns a null icon for an image, which gets a thumbnail instead.
QIcon iconFor(const fs::path& file) {
    const std::string name = file.filename().string();
    if (isFolder(file)) {
        return icon("thumbnail-folder");
    }
    if (isImageName(file)) {
        return {};
    }
    if (isPrefabName(file)) {
        return icon("prefab", theme().accent);
    }
    if (isSoundName(name)) {
        return icon("sound", theme().accent);
    }
    if (name.ends_with(tilesetSuffix)) {
        return icon("tiles", theme().accent);
    }
    if (name.ends_with(worldSuffix)) {
        return icon("thumbnail-world", theme().accent);
    }
    return name.ends_with(layerSuffix) ? icon("thumbnail-layer", theme().onPanel(theme().ink.sensor))
                                       : icon("thumbnail-file");
}

/// Returns the suffix, such as ".world.xml", that a thumbnail's icon stands for. Other files give a blank.
std::string_view hiddenSuffixOf(const fs::path& file) {
    for (const std::string_view each : {worldSuffix, prefabSuffix, layerSuffix, tilesetSuffix}) {
        if (file.filename().string().ends_with(each) && !isFolder(file)) {
            return each;
        }
    }
    return {};
}

/// A new name that was typed without a suffix keeps the file's own.
std::string withSuffixOf(const fs::path& file, const std::string& name) {
    if (const std::string_view hidden = hiddenSuffixOf(file); !hidden.empty()) {
        return name.ends_with(".xml") ? name : name + std::string(hidden);
    }
    return isFolder(file) || fs::path(name).has_extension() ? name : name + file.extension().string();
}

/// The files of the current world's project, or the built-in images and prefabs, one folder at a time.
class ProjectPanel : public QWidget {
public:
    explicit ProjectPanel(const Shell& shell) : shell_(shell), workspace_(shell.workspace) {
        search_->setPlaceholderText("Search");
        search_->setFixedWidth(180);
        search_->setFocusPolicy(Qt::ClickFocus);
        search_->setAccessibleName("Search the project");
        place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        showsBuiltIn_->setCheckable(true);
        view_->setAccessibleName("Project");
        view_->setFocusPolicy(Qt::ClickFocus);
        view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        view_->setDragDropMode(QAbstractItemView::DragDrop);
        auto* bar = new QHBoxLayout;
        bar->addWidget(place_, 1);
        for (QAction* action :
             {shell.commands.action("newProject"), shell.commands.action("openProject"), showsBuiltIn_}) {
            bar->addWidget(buttonFor(action, Qt::ToolButtonTextOnly));
        }
        bar->addWidget(search_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(12, 4, 6, 0);
        layout->setSpacing(4);
        layout->addLayout(bar);
        layout->addWidget(view_);

        connect(search_, &QLineEdit::textChanged, this, &ProjectPanel::list);
        connect(showsBuiltIn_, &QAction::triggered, this, &ProjectPanel::scan);
        connect(&workspace_.tabs, &Tabs::currentChanged, this, &ProjectPanel::scan);
        connect(&workspace_.files, &ProjectFiles::assetsChanged, this, &ProjectPanel::scan);
        connect(&watcher_, &FileWatcher::changed, this, &ProjectPanel::scan);
        // These handlers change the thumbnails, so they are queued until the view is done with its own event.
        connect(view_, &QListView::activated, this, [this](const QModelIndex& index) {
            QMetaObject::invokeMethod(
                this, [this, file = view_->thumbnailOf(index).file] { open(file); }, Qt::QueuedConnection);
        });
        connect(view_, &ThumbnailView::renamed, this, &ProjectPanel::rename, Qt::QueuedConnection);
        connect(view_, &ThumbnailView::filesDropped, this, &ProjectPanel::take, Qt::QueuedConnection);
        connect(view_, &ThumbnailView::deleteWanted, this, [this] {
            if (view_->currentIndex().isValid()) {
                discard(view_->thumbnailOf(view_->currentIndex()));
            }
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { scan(); }

    void contextMenuEvent(QContextMenuEvent* event) override {
        const QModelIndex index = view_->indexAt(view_->viewport()->mapFrom(this, event->pos()));
        const Thumbnail thumbnail = index.isValid() ? view_->thumbnailOf(index) : Thumbnail();
        QMenu& menu = makeTemporaryMenu(*this);
        if (index.isValid()) {
            menu.addAction(isImageName(thumbnail.file) || isPrefabName(thumbnail.file) ||
                                   thumbnail.file.string().ends_with(layerSuffix)
                               ? "Add to the World"
                               : "Open",
                           [this, thumbnail] { open(thumbnail.file); });
            if (isPrefabName(thumbnail.file) && thumbnail.canMove) {
                menu.addAction("Edit Prefab", [this, thumbnail] { shell_.files.open({thumbnail.file}); });
            }
            if (isImageName(thumbnail.file) && !workspace_.isPlaying()) {
                menu.addAction("Make a Tileset…",
                               [this, thumbnail] { shell_.panels.setUpSheet(thumbnail.file); });
            }
            menu.addAction("Rename", [this, thumbnail] { startRenaming(thumbnail.file); })
                ->setEnabled(thumbnail.canMove);
            menu.addAction(toQString(fmt::format("Move to the {}…", trashName)),
                           [this, thumbnail] { discard(thumbnail); })
                ->setEnabled(thumbnail.canMove);
        }
        if (thumbnail.file.string().ends_with(worldSuffix) && isFile(root_ / projectFileName)) {
            menu.addAction("Make It the Start World",
                           [this, thumbnail] { report(setStartWorld(root_, thumbnail.file)); });
        }
        menu.addAction("New Folder", [this] { addFolder(); })->setEnabled(isWritable());
        menu.popup(event->globalPos());
    }

private:
    const Assets& assets() const { return workspace_.current().assets(); }

    bool isWritable() const { return root_ == assets().root; }

    void report(const Result<>& outcome) {
        if (!outcome) {
            workspace_.notify("Not done: " + outcome.error());
        }
    }

    void scan() {
        if (!isVisible()) {
            return;
        }
        const bool hasOwn = workspace_.current().hasOwnFolder();
        showsBuiltIn_->setEnabled(hasOwn);
        if (std::exchange(searchedProject_, assets().root) != assets().root) {
            const QSignalBlocker quiet(search_);
            search_->clear(); // Or the next project would seem to hold only what matches.
            contents_.clear();
        }
        const fs::path root =
            hasOwn && !showsBuiltIn_->isChecked() ? assets().root : assets().builtIn / "images";
        const bool isSameRoot = std::exchange(root_, root) == root;
        if (!isSameRoot || !isFolder(folder_)) {
            folder_ = root_;
        }
        std::vector<fs::path> contents = browsableContentsOf(root_);
        std::erase_if(contents, [&](const fs::path& file) { return !isWritable() && !isImageName(file); });
        if (!isWritable()) {
            const std::vector<fs::path> prefabs = contentsOf(assets().builtIn / "prefabs");
            contents.insert(contents.begin(), prefabs.begin(), prefabs.end());
            std::ranges::copy_if(contentsOf(assets().builtIn / "sounds"), std::back_inserter(contents),
                                 [](const fs::path& file) { return isSoundName(file.string()); });
        }
        if (std::exchange(contents_, std::move(contents)) != contents_ || !isSameRoot) {
            list();
        }
        view_->viewport()->update();
    }

    void list() {
        const QString text = search_->text().trimmed();
        std::vector<Thumbnail> thumbnails;
        for (const fs::path& file : contents_) {
            const QString path =
                toQString(file.lexically_relative(isWritable() ? root_ : assets().builtIn).generic_string());
            if (text.isEmpty() ? file.parent_path() == folder_ || !isWritable()
                               : path.contains(text, Qt::CaseInsensitive)) {
                const QString name = toQString(file.filename().string());
                thumbnails.push_back({name.chopped(std::ssize(hiddenSuffixOf(file))),
                                      path,
                                      file,
                                      isPrefabName(file) ? pictureOf(file) : iconFor(file),
                                      {},
                                      isWritable()});
            }
        }
        std::ranges::stable_partition(thumbnails, isFolder, &Thumbnail::file);
        if (text.isEmpty() && folder_ != root_) {
            thumbnails.insert(thumbnails.begin(),
                              {"Up", "The folder above. Drop files here to move them there.",
                               folder_.parent_path(), icon("thumbnail-up")});
        }
        std::vector<fs::path> watched{folder_};
        std::ranges::transform(thumbnails | std::views::take(500), std::back_inserter(watched),
                               &Thumbnail::file);
        watcher_.watch(watched);
        view_->emptyText =
            text.isEmpty() ? "This folder is empty. Drop images here to copy them in." : "No file matches.";
        const fs::path chosen = view_->selectionModel()->hasSelection() && view_->currentIndex().isValid()
                                    ? view_->thumbnailOf(view_->currentIndex()).file
                                    : "";
        view_->setThumbnails(std::move(thumbnails));
        if (chosen.parent_path() == folder_) {
            view_->setCurrentIndex(view_->indexOf(chosen));
        }
        place_->setText(toQString(caption()));
    }

    QIcon pictureOf(const fs::path& prefabFile) {
        constexpr std::size_t mostPictures = 200;
        const auto [known, isNew] = pictures_.try_emplace(FileStamp::of(prefabFile), iconFor(prefabFile));
        if (const QIcon picture = isNew && pictures_.size() <= mostPictures
                                      ? prefabPicture(shell_, prefabFile, view_->iconSize().width())
                                      : QIcon();
            !picture.isNull()) {
            known->second = picture;
        }
        return known->second;
    }

    std::string caption() const {
        if (!isWritable()) {
            return "Built-in: drag one to the canvas";
        }
        const auto project = loadProjectFile(root_);
        const std::string name =
            project && !project->name.empty() ? project->name : root_.filename().string();
        return name + (project ? "" : " (no project)") +
               (folder_ == root_ ? "" : " / " + folder_.lexically_relative(root_).generic_string());
    }

    /// `file` is taken by value, since the thumbnails may change during the call.
    void open(fs::path file) {
        const std::string name = file.filename().string();
        if (isFolder(file)) {
            folder_ = std::move(file);
            search_->clear();
            list();
        } else if (isSoundName(name)) {
            workspace_.runs.audition(assets().pathTo(file));
        } else if (isImageName(file) || isPrefabName(file) || isForeignFile(file) ||
                   name.ends_with(worldSuffix) || name.ends_with(layerSuffix) ||
                   name.ends_with(tilesetSuffix)) {
            placeFiles(shell_, {file},
                       shell_.canvas.pointerAt({shell_.canvas.width() / 2.0, shell_.canvas.height() / 2.0},
                                               Qt::ShiftModifier));
        } else {
            shell_.panels.editFile(file, 0);
        }
    }

    void rename(const fs::path& file, const QString& name) {
        if (isWindows && !std::ranges::all_of(name.toStdString(), isPortableLetter)) {
            workspace_.notify(R"(Not renamed: on Windows, a name cannot have any of \ / : * ? " < > |)");
            return;
        }
        const fs::path renamed = file.parent_path() / withSuffixOf(file, name.toStdString());
        workspace_.files.moveAsset(file, renamed).then(*this, [this, renamed](const Result<>& moved) {
            if (moved) {
                view_->setCurrentIndex(view_->indexOf(renamed));
            }
        });
    }

    /// Moves dropped `files` that are in the project, and copies any others into it.
    void take(const std::vector<fs::path>& files, const fs::path& onto) {
        const fs::path folder = onto.empty() ? folder_ : onto;
        for (const fs::path& file : isWritable() ? files : std::vector<fs::path>()) {
            const fs::path target = folder / file.filename();
            if (!pathWithin(root_, file)) {
                report(copyNewFile(file, target));
            } else if (target != file && file != folder && (!onto.empty() || search_->text().isEmpty())) {
                workspace_.files.moveAsset(file, target);
            }
        }
        scan();
    }

    std::string costOfLosing(const fs::path& file) const {
        const auto start = startWorldOf(root_);
        const bool takesStart = start && isFile(root_ / projectFileName) && pathWithin(file, *start);
        return takesStart ? "The project will have no start world until you choose another."
                          : "Whatever uses it will show it as missing.";
    }

    static bool moveToTrash(const fs::path& file) {
        if constexpr (isWindows) {
            return moveToRecycleBin(file);
        } else {
            // Without this folder, Qt 6.4 puts the trash in the working directory.
            QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
            return QFile::moveToTrash(toQString(file.string()));
        }
    }

    void discard(const Thumbnail& thumbnail) {
        if (!thumbnail.canMove) {
            return;
        }
        ask(shell_.window, fmt::format("Move {} to the {}?", thumbnail.file.filename().string(), trashName),
            costOfLosing(thumbnail.file), {"Move to the &" + toQString(trashName)})
            .then(*this, [this, file = thumbnail.file](int answer) {
                if (answer == 0) {
                    FileWatcher::letGoOf(file);
                    report(moveToTrash(file) ? Result<>()
                                             : failure("it is in use, or this disk has no {}", trashName));
                }
            });
    }

    void addFolder() {
        fs::path folder = folder_ / "folder";
        std::error_code error;
        for (int number = 2; fs::exists(folder, error); ++number) {
            folder = folder_ / fmt::format("folder{}", number);
        }
        fs::create_directory(folder, error);
        report(error ? failure("{}", error.message()) : Result<>());
        scan();
        startRenaming(folder);
    }

    void startRenaming(const fs::path& file) {
        if (const QModelIndex index = view_->indexOf(file); index.isValid()) {
            view_->edit(index);
        }
    }

    const Shell& shell_;
    Workspace& workspace_;
    QLabel* place_ = plainLabel({}, "dim");
    QLineEdit* search_ = new QLineEdit;
    QAction* showsBuiltIn_ = new QAction("Built-in", this);
    ThumbnailView* view_ = new ThumbnailView(workspace_.jobs, {56, 56});
    FileWatcher watcher_;
    fs::path searchedProject_;
    fs::path root_;
    fs::path folder_;
    std::vector<fs::path> contents_;
    std::map<FileStamp, QIcon> pictures_; ///< Thumbnails of prefabs.
};

} // namespace

QWidget* makeProjectPanel(const Shell& shell) {
    return new ProjectPanel(shell);
}

} // namespace orb
