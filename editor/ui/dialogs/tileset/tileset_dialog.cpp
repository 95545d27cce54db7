#include "editor/ui/dialogs/tileset/tileset_dialog.h"

#include "editor/core/document/tentative_edit.h"
#include "editor/core/operations/tiles/sheet_reading.h"
#include "editor/ui/dialogs/tileset/tileset_page.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/fitting.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/project/image_header.h"
#include "engine/project/tileset_files.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>
#include <fmt/format.h>

namespace orb {
namespace {

/// Where a dialog's tileset came from, and where it goes.
struct TilesetHome {
    std::string path; ///< By which the world knows it. Blank for a new one.
    fs::path file;
    Replacing replacing = Replacing::nothing();
    bool asksForFile = false;
};

void retargetTileMaps(Transaction& edit, const std::string& from, const std::string& to) {
    Ids maps;
    for (const ElementPtr& element : edit.world().elements()) {
        if (element->is<TileMap>() && element->as<TileMap>().tileset == from) {
            maps.push_back(element->id);
        }
    }
    for (const Id id : maps) {
        edit.modify(id, [&](Element& map) { map.as<TileMap>().tileset = to; });
    }
}

class TilesetDialog : public QDialog {
public:
    TilesetDialog(const Shell& shell, Tileset tileset, TilesetHome home, const std::string& news)
        : QDialog(&shell.window), workspace_(shell.workspace), home_(std::move(home)),
          draft_(*new TilesetDraft(std::move(tileset), workspace_.current().assets())) {
        setWindowTitle(
            toQString((isNew() ? "New Tileset: " : "Tileset: ") + home_.file.stem().stem().string()));
        auto* tabs = new QTabBar;
        tabs->setObjectName("tabs");
        tabs->setProperty("isFixed", true);
        tabs->setDrawBase(false);
        tabs->addTab("Terrain");
        tabs->addTab("Collision, Animation and Properties");
        pages_->addWidget(makeTerrainPage(draft_, *sheet_, isNew()));
        pages_->addWidget(makeTilePage(draft_, *sheet_, workspace_.world().settings.physics));
        pages_->setFixedWidth(440);
        draft_.setParent(this); // After the pages, so that it outlives them.
        status_->setWordWrap(true);
        status_->setText(toQString(news));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);

        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(14);
        grid->addWidget(gridFields(), 0, 0, Qt::AlignLeft);
        grid->addWidget(tabs, 0, 1, Qt::AlignLeft);
        grid->addWidget(sheet_, 1, 0);
        grid->addWidget(pages_, 1, 1);
        grid->addWidget(status_, 2, 0);
        grid->addWidget(buttons, 2, 1);
        grid->setColumnStretch(0, 1);
        grid->setRowStretch(1, 1);

        connect(tabs, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
        connect(pages_, &QStackedWidget::currentChanged, this, &TilesetDialog::refresh);
        connect(&draft_, &TilesetDraft::changed, this, &TilesetDialog::refresh);
        connect(sheet_, &SheetView::picked, this,
                [this](const TileGrid& block, Qt::KeyboardModifiers modifiers) {
                    page().finishTyping();
                    page().takePick(block, modifiers);
                });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resizeWithinScreen(*this, {1000, 720});
        setFocus();
        refresh();
    }

    void accept() override {
        page().finishTyping();
        const Pending<fs::path> file =
            home_.asksForFile ? chooseFileToWrite(*this, "Save Tileset", home_.file, tilesetSuffix)
                              : Pending<fs::path>(home_.file);
        file.then(*this, [this](const fs::path& chosen) {
            if (!chosen.empty()) {
                save(chosen, home_.asksForFile ? Replacing::anything() : home_.replacing);
            }
        });
    }

    void reject() override {
        const Pending<int> answer = draft_.isChanged() ? ask(*this, "Discard the changes to this tileset?",
                                                             "", {"&Discard"}, Default::Cancel)
                                                       : Pending<int>(0);
        answer.then(*this, [this](int chosen) {
            if (chosen == 0) {
                QDialog::reject();
            }
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        event->matches(QKeySequence::Undo) ? draft_.undo() : QDialog::keyPressEvent(event);
    }

private:
    bool isNew() const { return home_.path.empty(); }

    TilesetPage& page() const { return *static_cast<TilesetPage*>(pages_->currentWidget()); }

    QWidget* gridFields() {
        const auto field = [this](const QString& name, double least,
                                  const std::function<double&(Tileset&)>& member) {
            auto* made = new NumberField("", 1);
            made->setFixedWidth(52);
            made->setAccessibleName(name);
            made->setToolTip(name + ", in texels");
            const auto value = [this, member] {
                Tileset grid{.tileSize = draft_.tileset().tileSize,
                             .margin = draft_.tileset().margin,
                             .spacing = draft_.tileset().spacing};
                return member(grid);
            };
            connect(made, &NumberField::numberEntered, this, [=, this](double typed) {
                changeGrid([&](Tileset& tileset) {
                    member(tileset) = std::clamp<double>(std::round(typed), least, limits::textureSide);
                });
            });
            connect(&draft_, &TilesetDraft::changed, made, [=] { made->displayNumber(value()); });
            made->displayNumber(value());
            return made;
        };
        connect(isSharp_, &QCheckBox::clicked, this,
                [this](bool isOn) { draft_.change([&](Tileset& tileset) { tileset.smooth = !isOn; }); });
        return rowOf({plainLabel("Tile size", "dim"),
                      field("Tile width", 1, [](Tileset& each) -> double& { return each.tileSize.x; }),
                      field("Tile height", 1, [](Tileset& each) -> double& { return each.tileSize.y; }),
                      plainLabel("Margin", "dim"), field("Margin", 0, &Tileset::margin),
                      plainLabel("Spacing", "dim"), field("Spacing", 0, &Tileset::spacing), isSharp_},
                     6);
    }

    /// A new tileset starts afresh on its new grid. One that may be in use keeps what it says of its tiles.
    void changeGrid(const std::function<void(Tileset&)>& how) {
        draft_.change([&](Tileset& tileset) {
            const bool wasSquare = tileset.tileSize.x == tileset.tileSize.y;
            const double width = tileset.tileSize.x;
            how(tileset);
            tileset.tileSize.y =
                wasSquare && tileset.tileSize.x != width ? tileset.tileSize.x : tileset.tileSize.y;
            if (isNew()) {
                setUpTiles(tileset, draft_.imageAt(tileset.image));
            } else {
                status_->setText("Cells keep their tiles' numbers, so levels that use this tileset will look "
                                 "different. Ctrl+Z: undo");
                status_->setStyleSheet("color: " + theme().warning.name());
                tileset.columns = 0;
                tileset.fitSheet(imageSizeOf(draft_.assets, tileset.image));
            }
        });
    }

    void refresh() {
        isSharp_->setChecked(!draft_.tileset().smooth);
        sheet_->display(draft_.tileset(), draft_.assets);
        page().refresh();
    }

    void save(const fs::path& file, Replacing replacing) {
        workspace_.files.saveTileset(draft_.tileset(), file, replacing)
            .then(*this, [this](const Result<std::string>& path) {
                if (!path) {
                    home_.asksForFile = true;
                    status_->setText(toQString(
                        fmt::format("Not saved: {}. Press Save again to choose a file.", path.error())));
                    status_->setStyleSheet("color: " + theme().danger.name());
                    return;
                }
                Document& document = workspace_.document();
                if (*path != document.tileBrush().tileset) {
                    document.setTileBrush({.tileset = *path});
                }
                if (!isNew() && *path != home_.path) {
                    edit(document, "Change Tileset", [from = home_.path, to = *path](Transaction& edit) {
                        retargetTileMaps(edit, from, to);
                    });
                }
                workspace_.changeOptions([](Options& options) { options.tool = "Tiles"; });
                QDialog::accept();
            });
    }

    Workspace& workspace_;
    TilesetHome home_;
    TilesetDraft& draft_;
    SheetView* sheet_ = new SheetView;
    QStackedWidget* pages_ = new QStackedWidget;
    QCheckBox* isSharp_ = new QCheckBox("Sharp");
    QLabel* status_ = plainLabel({}, "dim");
};

} // namespace

void setUpTileset(const Shell& shell, const fs::path& sheet) {
    using Guess = std::pair<Tileset, const TerrainLayout*>;
    Workspace& workspace = shell.workspace;
    const auto guess = [sheet, path = workspace.current().assets().pathTo(sheet)] {
        return loadImage(sheet).map([&](const Image& image) {
            Guess made{guessTileGrid(image), nullptr};
            made.first.image = path;
            made.second = setUpTiles(made.first, image);
            return made;
        });
    };
    const auto show = [&shell, sheet](std::optional<Result<Guess>> result) {
        const Result<Guess> made = orCancelled(std::move(result));
        if (!made) {
            shell.workspace.notify(fmt::format("{}: {}", sheet.filename().string(), made.error()));
            return;
        }
        const OpenWorld& world = shell.workspace.current();
        openDialog(new TilesetDialog(
            shell, made->first, {.file = freeTilesetFile(world, sheet), .asksForFile = !world.hasOwnFolder()},
            made->second != nullptr
                ? fmt::format("Found a terrain: {}. Each tile collides by its art.", made->second->name)
                : "Each tile collides by its art. A terrain is optional · Ctrl+wheel: zoom · Ctrl+Z: undo"));
    };
    workspace.jobs.turn().then(workspace, [=, &workspace] {
        workspace.jobs.run("Reading " + sheet.filename().string(), guess).then(workspace, show);
    });
}

void editTileset(const Shell& shell, const std::string& path) {
    const OpenWorld& world = shell.workspace.current();
    const std::optional<Asset> asset = world.assets().find(path);
    const Fingerprint seen = asset ? fingerprintOnDisk(asset->file) : noFile;
    const TilesetFile file = loadTileset(world.assets(), path);
    if (!file.isRead) {
        shell.workspace.notify(describe(file.problems.front(), path));
    } else if (asset->isBuiltIn) {
        const fs::path copy = world.hasOwnFolder() ? freeTilesetFile(world, asset->file.stem())
                                                   : shell.files.startFolder() / asset->file.filename();
        openDialog(new TilesetDialog(shell, file.tileset,
                                     {.path = path, .file = copy, .asksForFile = !world.hasOwnFolder()},
                                     "This tileset is built in, so Save makes a copy of your own."));
    } else {
        openDialog(new TilesetDialog(shell, file.tileset, {path, asset->file, Replacing::only(seen)},
                                     "Ctrl+wheel: zoom · Ctrl+Z: undo"));
    }
}

fs::path freeTilesetFile(const OpenWorld& world, const fs::path& sheet) {
    const fs::path folder =
        world.hasOwnFolder() ? folderForTilesets(world.assets().root) : sheet.parent_path();
    fs::path file = folder / (sheet.stem().string() + std::string(tilesetSuffix));
    for (int number = 2; isFile(file); ++number) {
        file = folder / fmt::format("{}-{}{}", sheet.stem().string(), number, tilesetSuffix);
    }
    return file;
}

} // namespace orb
