#include "editor/core/operations/tiles/terrain_layouts.h"
#include "editor/ui/dialogs/tileset/tileset_page.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/tiles/terrain_fitter.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <fmt/format.h>

namespace orb {
namespace {

/// Ground that has every usual edge, corner and slope, as a terrain paints it.
class TerrainPreview : public QWidget {
public:
    TerrainPreview(TilesetDraft& draft, const std::string& terrain) : draft_(draft), terrain_(terrain) {
        setMinimumHeight(170);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        static constexpr std::array<std::string_view, 7> sample{
            "###...###.....#.", ".....#####....#.", "....#######...#.", "############....",
            "#####..######..#", "#####..#######..", "##############.."};
        QPainter painter(this);
        painter.fillRect(rect(), QColor(116, 160, 204));
        const Tileset& tileset = draft_.tileset();
        TileMap map;
        const TileGeometry geometry(map, tileset);
        TerrainFitter fitter(tileset, geometry.layout);
        if (!fitter.has(terrain_)) {
            painter.setPen(Qt::white);
            painter.drawText(rect(), Qt::AlignCenter, "Ground shows here as you mark its tiles.");
            return;
        }
        const CellBox all{{},
                          {static_cast<int>(sample.front().size()) - 1, static_cast<int>(sample.size()) - 1}};
        std::vector<Cell> cells;
        forEachCell(all, [&](Cell cell) {
            if (sample[cell.y][cell.x] == '#') {
                cells.push_back(cell);
            }
        });
        fitter.paint(map.cells, cells, terrain_);
        const Vec2 size = geometry.layout.boxOf(all).size();
        const double cell = geometry.layout.size.x;
        const double scale =
            std::floor(std::min((width() - 12) / size.x, (height() - 12) / size.y) * cell) / cell;
        const Vec2 corner = (Vec2{1.0 * width(), 1.0 * height()} - size * scale) / 2;
        const Transform toWidget =
            Transform::pose({std::round(corner.x), std::round(corner.y)}, 0, {scale, scale});
        for (const ShownTile& tile : shownTiles(geometry, all, 0)) {
            draft_.pictures.paint(painter, draft_.assets, tile.picture, toWidget * tile.frame);
        }
    }

private:
    TilesetDraft& draft_;
    const std::string& terrain_;
};

/// Draws a slot that has no tile: ground, with a bright rim where it is open.
void paintSchematic(QPainter& painter, const TerrainSlot& slot, int side) {
    const QRect whole(0, 0, side, side);
    const int rim = side / 5;
    if (slot.slope == Slope::Up || slot.slope == Slope::Down) {
        const QPoint top(slot.slope == Slope::Up ? side : 0, 0);
        const QPoint foot(side - top.x(), side);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().raised);
        painter.drawPolygon(QPolygon({top, foot, QPoint(top.x(), side)}));
        painter.setPen(QPen(theme().dim, rim * 0.8));
        painter.drawLine(top, foot);
        return;
    }
    painter.fillRect(whole, theme().raised);
    const int far = side - rim;
    const std::array<QRect, 8> rims{{{0, 0, side, rim},
                                     {far, 0, rim, rim},
                                     {far, 0, rim, side},
                                     {far, far, rim, rim},
                                     {0, far, side, rim},
                                     {0, far, rim, rim},
                                     {0, 0, rim, side},
                                     {0, 0, rim, rim}}};
    for (std::size_t i = 0; i < rims.size(); ++i) {
        if ((slot.joins >> i & 1) == 0) {
            painter.fillRect(rims[i], theme().dim);
        }
    }
}

class TerrainPage : public TilesetPage {
public:
    TerrainPage(TilesetDraft& draft, SheetView& sheet, bool isNew) : draft_(draft), sheet_(sheet) {
        terrains_->setAccessibleName("Terrain");
        name_->setAccessibleName("Terrain name");
        layouts_->setAccessibleName("Layout");
        layouts_->addItem("Mark each tile by hand");
        for (const TerrainLayout& layout : terrainLayouts()) {
            layouts_->addItem(toQString(layout.name));
        }
        slots_->setAccessibleName("Parts");
        slots_->setObjectName("slots");
        slots_->setViewMode(QListView::IconMode);
        slots_->setMovement(QListView::Static);
        slots_->setResizeMode(QListView::Adjust);
        slots_->setIconSize({iconSide, iconSide});
        slots_->setGridSize({iconSide + 10, iconSide + 10});
        slots_->setFocusPolicy(Qt::NoFocus);
        for (const TerrainSlot& slot : terrainSlots()) {
            (new QListWidgetItem(slots_))->setToolTip(toQString("The tile for " + slot.name));
        }
        terrain_ = draft.tileset().terrains.empty() ? "" : draft.tileset().terrains.front().name;
        if (isNew) {
            chooseFirstEmptySlot();
        }
        advice_->setWordWrap(true);
        advice_->setMinimumHeight(36);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({0, 8, 0, 0});
        column->addWidget(rowOf({terrains_, name_, pushButton("Add", [this] { addTerrain(); }), remove_}, 6));
        column->addWidget(layouts_);
        column->addWidget(advice_);
        column->addWidget(slots_, 3);
        column->addWidget(preview_, 4);

        connect(terrains_, &QComboBox::activated, this, [this] {
            terrain_ = terrains_->currentText().toStdString();
            slots_->setCurrentRow(-1);
            refresh();
        });
        connect(name_, &QLineEdit::editingFinished, this, &TerrainPage::rename);
        connect(layouts_, &QComboBox::activated, this,
                [this] { layoutChosen() != nullptr ? placeLayout(1) : refresh(); });
        connect(slots_, &QListWidget::clicked, this, [this] {
            layouts_->setCurrentIndex(0);
            refresh();
        });
    }

    void takePick(const TileGrid& block, Qt::KeyboardModifiers modifiers) override {
        if (terrain_.empty()) {
            addTerrain();
        }
        const int first = block.at({}).number();
        if (layoutChosen() != nullptr) {
            placeLayout(first);
            return;
        }
        if (slots_->currentRow() < 0) {
            return;
        }
        const bool isVariant = modifiers.testFlag(Qt::ShiftModifier);
        const TerrainSlot& marked = slot();
        if (!isVariant && !marked.isFilledBy(draft_.tileset().tile(first), terrain_)) {
            slots_->setCurrentRow(std::min(slots_->currentRow() + 1, slots_->count() - 1));
        }
        draft_.change([&](Tileset& tileset) {
            block.forEach([&](Cell cell, PlacedTile tile) {
                markSlot(tileset, terrain_, marked, tile.number(), isVariant || cell != Cell{});
            });
        });
    }

    void refresh() override {
        const Tileset& tileset = draft_.tileset();
        terrains_->clear();
        for (const Terrain& terrain : tileset.terrains) {
            terrains_->addItem(toQString(terrain.name));
        }
        terrains_->setCurrentIndex(std::max(0, terrains_->findText(toQString(terrain_))));
        terrains_->setVisible(terrains_->count() > 1);
        terrain_ = terrains_->currentText().toStdString();
        name_->setText(toQString(terrain_));
        name_->setEnabled(!terrain_.empty());
        remove_->setEnabled(!terrain_.empty());

        std::set<int> chosen;
        std::set<int> marked;
        for (const auto& [number, tile] : tileset.tiles) {
            if (!terrain_.empty() && tile.terrain == terrain_) {
                marked.insert(number);
                if (layoutChosen() != nullptr ||
                    (slots_->currentRow() >= 0 && slot().isFilledBy(tile, terrain_))) {
                    chosen.insert(number);
                }
            }
        }
        for (int i = 0; i < slots_->count(); ++i) {
            slots_->item(i)->setIcon(iconOf(terrainSlots()[i], marked));
        }
        advice_->setText(toQString(advice()));
        sheet_.highlight(std::move(chosen), std::move(marked));
        preview_->update();
    }

private:
    static constexpr int iconSide = 32;

    const TerrainSlot& slot() const { return terrainSlots()[std::max(slots_->currentRow(), 0)]; }

    const TerrainLayout* layoutChosen() const {
        return layouts_->currentIndex() > 0 ? &terrainLayouts()[layouts_->currentIndex() - 1] : nullptr;
    }

    std::string advice() const {
        if (layoutChosen() != nullptr) {
            return "If the block is elsewhere on the sheet, click its top left tile. To add slopes, click "
                   "their parts below.";
        }
        return slots_->currentRow() < 0
                   ? "Click a part below, and then its tile on the sheet."
                   : fmt::format(
                         "Click the tile for {}. Shift adds a variant. Skip the parts that the sheet lacks.",
                         slot().name);
    }

    QIcon iconOf(const TerrainSlot& slot, const std::set<int>& members) const {
        const Tileset& tileset = draft_.tileset();
        QPixmap picture(QSize(iconSide, iconSide) * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        const auto filler = std::ranges::find_if(
            members, [&](int number) { return slot.isFilledBy(tileset.tile(number), terrain_); });
        if (filler == members.end()) {
            paintSchematic(painter, slot, iconSide);
        } else {
            draft_.pictures.paintInside(painter, draft_.assets, tileset.pictureOf(*filler),
                                        {0, 0, iconSide, iconSide});
        }
        painter.end();
        return picture;
    }

    void chooseFirstEmptySlot() {
        const auto isEmpty = [&](const TerrainSlot& slot) {
            return std::ranges::none_of(std::views::values(draft_.tileset().tiles), [&](const Tile& tile) {
                return !terrain_.empty() && slot.isFilledBy(tile, terrain_);
            });
        };
        slots_->setCurrentRow(
            static_cast<int>(std::ranges::find_if(terrainSlots(), isEmpty) - terrainSlots().begin()) %
            slots_->count());
    }

    bool isTaken(const std::string& name) const { return terrains_->findText(toQString(name)) >= 0; }

    void placeLayout(int first) {
        bool fits = false;
        draft_.change([&](Tileset& tileset) {
            fits = !terrain_.empty() && markLayout(tileset, terrain_, *layoutChosen(), first);
        });
        if (!fits) {
            advice_->setText("That layout does not fit on the sheet there. Click its top left tile.");
        }
    }

    void addTerrain() {
        terrain_ = "Ground";
        for (int number = 2; isTaken(terrain_); ++number) {
            terrain_ = fmt::format("Ground {}", number);
        }
        slots_->setCurrentRow(0);
        draft_.change([&](Tileset& tileset) { tileset.terrains.push_back({.name = terrain_}); });
    }

    void removeTerrain() {
        draft_.change([&](Tileset& tileset) {
            unmarkTerrain(tileset, terrain_);
            std::erase_if(tileset.terrains, [&](const Terrain& each) { return each.name == terrain_; });
            replaceName(tileset, terrain_, "");
        });
    }

    static void replaceName(Tileset& tileset, const std::string& old, const std::string& name) {
        const auto replace = [&](std::string& each) { each = each == old ? name : each; };
        for (Terrain& terrain : tileset.terrains) {
            replace(terrain.name);
            replace(terrain.over);
        }
        for (Tile& tile : std::views::values(tileset.tiles)) {
            replace(tile.terrain);
        }
    }

    void rename() {
        const std::string name = name_->text().simplified().toStdString();
        if (name.empty() || terrain_.empty() || isTaken(name)) {
            name_->setText(toQString(terrain_));
            return;
        }
        draft_.change(
            [&, old = std::exchange(terrain_, name)](Tileset& tileset) { replaceName(tileset, old, name); });
    }

    TilesetDraft& draft_;
    SheetView& sheet_;
    std::string terrain_;
    ChoiceBox* terrains_ = new ChoiceBox;
    QLineEdit* name_ = new QLineEdit;
    QPushButton* remove_ = pushButton("Remove", [this] { removeTerrain(); });
    ChoiceBox* layouts_ = new ChoiceBox;
    QLabel* advice_ = plainLabel();
    QListWidget* slots_ = new QListWidget;
    TerrainPreview* preview_ = new TerrainPreview(draft_, terrain_);
};

} // namespace

TilesetPage* makeTerrainPage(TilesetDraft& draft, SheetView& sheet, bool isNew) {
    return new TerrainPage(draft, sheet, isNew);
}

} // namespace orb
