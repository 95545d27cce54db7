#include "editor/ui/commands/command_set.h"
#include "editor/ui/dialogs/asset_choices.h"
#include "editor/ui/dialogs/tileset/tileset_dialog.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/sheet_view.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/tiles/terrain_fitter.h"
#include "engine/project/image_header.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QListWidget>
#include <QPainter>

namespace orb {
namespace {

/// The palette: the tilesets, their terrains and their tiles.
class TilesPanel : public QWidget {
public:
    explicit TilesPanel(const Shell& shell) : shell_(shell), workspace_(shell.workspace) {
        setAcceptDrops(true);
        tilesets_->setAccessibleName("Tileset");
        tilesets_->setFocusPolicy(Qt::NoFocus);
        terrains_->setObjectName("lines");
        terrains_->setAccessibleName("Terrains");
        terrains_->setFocusPolicy(Qt::NoFocus);
        terrains_->setIconSize({20, 20});
        advice_->setWordWrap(true);
        addAction(shell.commands.action("newTileset"));
        addAction(shell.commands.action("editTileset"));
        const auto zoomButton = [this](const QString& text, const QString& tip, double factor) {
            auto* action = new QAction(text, this);
            action->setToolTip(tip + " (Ctrl+wheel)");
            connect(action, &QAction::triggered, sheet_, [this, factor] { sheet_->zoomBy(factor); });
            return buttonFor(action, Qt::ToolButtonTextOnly);
        };
        auto* top = new QHBoxLayout;
        top->addWidget(tilesets_, 1);
        top->addWidget(zoomButton("−", "Zoom out", 0.8));
        top->addWidget(zoomButton("+", "Zoom in", 1.25));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(10, 0, 4, 6);
        column->setSpacing(4);
        column->addLayout(top);
        column->addWidget(terrains_);
        column->addWidget(sheet_, 1);
        column->addWidget(advice_);

        connect(tilesets_, &QComboBox::activated, this,
                [this] { choose({tilesets_->currentData().toString().toStdString()}); });
        connect(terrains_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
            choose({shownPath_, item->data(Qt::UserRole).toString().toStdString()});
        });
        connect(sheet_, &SheetView::picked, this,
                [this](const TileGrid& block) { choose({shownPath_, {}, block}); });
        connect(&workspace_.tabs, &Tabs::selectionChanged, this, &TilesPanel::showBrush);
        workspace_.connectAll(std::tuple{&Tabs::currentChanged, &ProjectFiles::assetsChanged}, this,
                              &TilesPanel::showAll);
        connect(&workspace_, &Workspace::optionsChanged, this, [this, hadTool = false]() mutable {
            if (const bool hasTool = workspace_.options().tool == "Tiles";
                !std::exchange(hadTool, hasTool) && hasTool) {
                shell_.panels.showPanel("Tiles");
            }
        });
        connect(&shell.panels, &PanelRequests::sheetSetUpWanted, this,
                [this](const fs::path& sheet) { setUpTileset(shell_, sheet); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { showAll(); }

    void dragEnterEvent(QDragEnterEvent* event) override {
        const std::vector<fs::path> files = filesIn(*event->mimeData());
        event->setAccepted(files.size() == 1 && isImageName(files.front()));
    }

    void dropEvent(QDropEvent* event) override {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        if (workspace_.mayEdit()) {
            setUpTileset(shell_, filesIn(*event->mimeData()).front());
        }
    }

private:
    void choose(TileBrush brush) {
        if (!workspace_.mayEdit()) {
            return;
        }
        workspace_.document().setTileBrush(std::move(brush));
        workspace_.changeOptions([](Options& options) {
            options.tool = "Tiles";
            options.tileMode = options.tileMode >= TileMode::Erase ? TileMode::Brush : options.tileMode;
        });
    }

    void showAll() {
        if (!isVisible()) {
            return;
        }
        shownPath_ = workspace_.document().tileBrush().tileset;
        tilesets_->clear();
        for (const Thumbnail& choice : tilesetChoices(shell_)) {
            tilesets_->addItem(choice.label, toQString(choice.value));
            tilesets_->setItemData(tilesets_->count() - 1, plainTip(choice.tip), Qt::ToolTipRole);
        }
        tilesets_->setCurrentIndex(tilesets_->findData(toQString(shownPath_)));
        const TilesetFile& file = tilesetAt(workspace_.world().settings, shownPath_);
        sheet_->reloadImages();
        sheet_->display(file.tileset, workspace_.current().assets());
        advice_->setText(file.isRead || file.problems.empty()
                             ? "Drop a sheet here to make a tileset."
                             : toQString(describe(file.problems.front(), shownPath_)));
        listTerrains(file.tileset);
        showBrush();
    }

    void listTerrains(const Tileset& tileset) {
        constexpr int mostInView = 4;
        TilePictures pictures;
        terrains_->clear();
        for (const std::string& name : terrainNamesOf(tileset)) {
            TileGrid sample;
            const std::array<Cell, 6> block{{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
            TerrainFitter(tileset, {}).paint(sample, block, name);
            QPixmap picture(terrains_->iconSize() * 2);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            pictures.paintInside(painter, workspace_.current().assets(),
                                 tileset.pictureOf(sample.at({}).number()), picture.rect());
            painter.end();
            (new QListWidgetItem(picture, toQString(name + "  ·  terrain"), terrains_))
                ->setData(Qt::UserRole, toQString(name));
        }
        terrains_->setVisible(terrains_->count() > 0);
        terrains_->setFixedHeight(std::min(terrains_->count(), mostInView) * rowHeight + 2);
    }

    void showBrush() {
        if (!isVisible()) {
            return;
        }
        const TileBrush brush = workspace_.document().tileBrush();
        if (brush.tileset != shownPath_) {
            showAll();
            return;
        }
        for (int row = 0; row < terrains_->count(); ++row) {
            terrains_->item(row)->setSelected(terrains_->item(row)->data(Qt::UserRole) ==
                                              toQString(brush.terrain));
        }
        std::set<int> chosen;
        brush.tiles.forEach([&](Cell /*cell*/, PlacedTile tile) { chosen.insert(tile.number()); });
        sheet_->highlight(std::move(chosen));
    }

    const Shell& shell_;
    Workspace& workspace_;
    std::string shownPath_;
    ChoiceBox* tilesets_ = new ChoiceBox;
    QListWidget* terrains_ = new QListWidget;
    SheetView* sheet_ = new SheetView;
    QLabel* advice_ = plainLabel({}, "dim");
};

} // namespace

QWidget* makeTilesPanel(const Shell& shell) {
    return new TilesPanel(shell);
}

} // namespace orb
