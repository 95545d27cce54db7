#include "editor/core/operations/tiles/sheet_reading.h"
#include "editor/ui/dialogs/tileset/outline_editor.h"
#include "editor/ui/dialogs/tileset/tileset_page.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/value_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableWidget>
#include <fmt/format.h>

namespace orb {
namespace {

/// A table of two columns of text, with a blank row at its end for adding one.
class PairTable : public QTableWidget {
public:
    using Pairs = std::vector<std::pair<std::string, std::string>>;

    /// `edited` gets the rows whose first column is not blank.
    PairTable(const QStringList& titles, const std::function<void(const Pairs&)>& edited)
        : QTableWidget(0, 2) {
        setHorizontalHeaderLabels(titles);
        setAccessibleName(titles.front());
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(22);
        setEditTriggers(AllEditTriggers);
        setMinimumHeight(96);
        connect(this, &QTableWidget::cellChanged, this, [this, edited] {
            const QScopedValueRollback telling(isTelling_, true);
            edited(pairs());
        });
    }

    void display(const Pairs& shown) {
        const QSignalBlocker quiet(this);
        setRowCount(std::max(static_cast<int>(shown.size()) + 1, isTelling_ ? rowCount() : 0));
        for (int row = 0; row < rowCount(); ++row) {
            const Pairs::value_type pair = row < std::ssize(shown) ? shown[row] : Pairs::value_type();
            for (const auto& [column, text] : {std::pair(0, pair.first), std::pair(1, pair.second)}) {
                // Items are kept, since one of them may be telling of its own change.
                item(row, column) != nullptr ? item(row, column)->setText(toQString(text))
                                             : setItem(row, column, new QTableWidgetItem(toQString(text)));
            }
        }
    }

private:
    Pairs pairs() const {
        Pairs all;
        for (int row = 0; row < rowCount(); ++row) {
            if (const QString first = item(row, 0)->text().simplified(); !first.isEmpty()) {
                all.emplace_back(first.toStdString(), item(row, 1)->text().toStdString());
            }
        }
        return all;
    }

    bool isTelling_ = false;
};

std::string valueTextOf(const CustomProperty& property) {
    return formatValue(*findProperty(tableOf(property), "Value"), property.value);
}

/// A property keeps its type if the text suits that. Otherwise it is a Number or a Bool if it reads as one.
CustomProperty propertyFrom(const std::string& name, const std::string& text,
                            const std::vector<CustomProperty>& before) {
    const auto old = std::ranges::find(before, name, &CustomProperty::name);
    const bool keepsType = old != before.end() && !valueTextOf(*old).empty();
    for (const CustomType type :
         {keepsType ? old->type : CustomType::Number, CustomType::Number, CustomType::Bool}) {
        CustomProperty property = makeCustomProperty(type);
        if (const Result<Value> value = parseValue(*findProperty(tableOf(property), "Value"), text)) {
            return {name, type, *value, old != before.end() ? old->markup : Markup()};
        }
    }
    return {name, CustomType::Text, text};
}

class TilePage : public TilesetPage {
public:
    TilePage(TilesetDraft& draft, SheetView& sheet, const PhysicsBlock& physics)
        : draft_(draft), sheet_(sheet) {
        material_->listMaterials(physics, "The TileMap's");
        auto* fields = new QFormLayout;
        fields->addRow(title_);
        fields->addRow("Class", class_);
        fields->addRow("Material", material_);
        fields->addRow("Chance", chance_);
        fields->addRow(oneWay_);
        fields->addRow(sensor_);
        class_->setAccessibleName("Class");
        class_->setToolTip("What the tile is, for a contact to report");
        chance_->setToolTip("How often it is chosen among its variants");
        QLabel* advice = plainLabel(
            "Drag a point of the outline, click an edge to add one, or right-click one to remove it. "
            "Click elsewhere to draw a new outline, and close it on its first point.",
            "dim");
        advice->setWordWrap(true);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({0, 8, 0, 0});
        grid->addWidget(outline_, 0, 0);
        grid->addLayout(fields, 0, 1);
        grid->addWidget(
            rowOf({pushButton("Trace", [this] { trace(); }), pushButton("Whole", [this] { fill(1); }),
                   pushButton("Top Half", [this] { fill(0.5); }),
                   pushButton("No Outline",
                              [this] { changeTiles([](Tile& tile) { tile.outlines.clear(); }); })},
                  6),
            1, 0, 1, 2);
        grid->addWidget(advice, 2, 0, 1, 2);
        grid->addWidget(frames_, 3, 0);
        grid->addWidget(properties_, 3, 1);
        grid->addWidget(animate_, 4, 0);
        animate_->setToolTip("The first of the chosen tiles shows them all in turn");

        connect(outline_, &OutlineEditor::edited, this,
                [this](const std::vector<TileOutline>& outlines, bool continues) {
                    changeTiles([&](Tile& tile) { tile.outlines = outlines; }, continues);
                });
        connect(class_, &TextField::entered, this, [this](const QString& text) {
            changeTiles([&](Tile& tile) { tile.className = text.simplified().toStdString(); });
        });
        connect(material_, &QComboBox::activated, this, [this] {
            changeTiles([name = material_->currentData().toString().toStdString()](Tile& tile) {
                tile.material = name;
            });
        });
        chance_->bind([this] { return first().chance; },
                      [this](double chance) {
                          changeTiles([&](Tile& tile) { tile.chance = std::clamp(chance, 0.0, 1000.0); });
                      });
        connect(oneWay_, &QCheckBox::clicked, this,
                [this](bool isOn) { changeTiles([&](Tile& tile) { tile.oneWay = isOn; }); });
        connect(sensor_, &QCheckBox::clicked, this,
                [this](bool isOn) { changeTiles([&](Tile& tile) { tile.sensor = isOn; }); });
    }

    void takePick(const TileGrid& block, Qt::KeyboardModifiers modifiers) override {
        if ((modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) == 0) {
            chosen_.clear();
        }
        forEachCell(block.bounds(), [&](Cell cell) {
            if (block.at(cell) && std::erase(chosen_, block.at(cell).number()) == 0) {
                chosen_.push_back(block.at(cell).number());
            }
        });
        refresh();
    }

    void finishTyping() override {
        frames_->setCurrentItem(nullptr);
        properties_->setCurrentItem(nullptr);
        TilesetPage::finishTyping();
    }

    void refresh() override {
        std::erase_if(chosen_, [&](int number) { return !draft_.tileset().has(number); });
        setEnabled(!chosen_.empty());
        const Tile& tile = first();
        title_->setText(chosen_.empty()
                            ? "Click the sheet · Ctrl: add"
                            : toQString(chosen_.size() == 1 ? fmt::format("Tile {}", chosen_.front())
                                                            : fmt::format("{} tiles", chosen_.size())));
        outline_->showTile(chosen_.empty() ? 0 : chosen_.front());
        class_->display(toQString(tile.className), "none");
        material_->setCurrentIndex(material_->findData(toQString(tile.material)));
        chance_->displayNumber(tile.chance);
        oneWay_->setChecked(tile.oneWay);
        sensor_->setChecked(tile.sensor);
        animate_->setEnabled(chosen_.size() > 1);
        PairTable::Pairs frames;
        for (const TileFrame& frame : tile.frames) {
            frames.emplace_back(std::to_string(frame.tile), formatNumber(frame.seconds));
        }
        frames_->display(frames);
        PairTable::Pairs properties;
        for (const CustomProperty& property : tile.properties) {
            properties.emplace_back(property.name, valueTextOf(property));
        }
        properties_->display(properties);
        sheet_.highlight({chosen_.begin(), chosen_.end()});
    }

private:
    const Tile& first() const { return draft_.tileset().tile(chosen_.empty() ? 0 : chosen_.front()); }

    void changeTiles(const std::function<void(Tile&)>& how, bool continues = false) {
        draft_.change(
            [&](Tileset& tileset) {
                for (const int number : chosen_) {
                    how(tileset.editTile(number));
                }
            },
            continues);
    }

    void trace() {
        changeTiles([this](Tile& tile) {
            const TilePicture picture = draft_.tileset().pictureOf(tile.number);
            tile.outlines = tracedTileOutlines(draft_.imageAt(*picture.image), picture.region);
        });
    }

    /// Gives each tile a box that reaches down this share of its height.
    void fill(double share) {
        changeTiles([&](Tile& tile) {
            const std::array corners =
                Rect::between({}, scaled(draft_.tileset().sizeOf(tile.number), {1, share})).corners();
            tile.outlines = {{{corners.begin(), corners.end()}}};
        });
    }

    void setFrames(const PairTable::Pairs& rows) {
        std::vector<TileFrame> frames;
        for (const auto& [number, seconds] : rows) {
            TileFrame frame{toQString(number).toInt()};
            const double typed = toQString(seconds).toDouble();
            frame.seconds = typed > 0 && typed <= 1e6 ? typed
                            : frames.empty()          ? frame.seconds
                                                      : frames.back().seconds;
            if (draft_.tileset().has(frame.tile)) {
                frames.push_back(frame);
            }
        }
        if (!chosen_.empty()) {
            draft_.change([&](Tileset& tileset) { tileset.editTile(chosen_.front()).frames = frames; });
        }
    }

    void animate() {
        PairTable::Pairs rows;
        for (const int number : chosen_) {
            rows.emplace_back(std::to_string(number), "");
        }
        chosen_.resize(1);
        setFrames(rows);
    }

    void setProperties(const PairTable::Pairs& rows) {
        std::vector<CustomProperty> properties;
        for (const auto& [name, text] : rows) {
            if (std::ranges::find(properties, name, &CustomProperty::name) == properties.end()) {
                properties.push_back(propertyFrom(name, text, first().properties));
            }
        }
        changeTiles([&](Tile& tile) { tile.properties = properties; });
    }

    TilesetDraft& draft_;
    SheetView& sheet_;
    std::vector<int> chosen_; ///< In the order in which they were picked.
    QLabel* title_ = plainLabel({}, "title");
    OutlineEditor* outline_ = new OutlineEditor(draft_);
    TextField* class_ = new TextField;
    ChoiceBox* material_ = new ChoiceBox;
    NumberField* chance_ = new NumberField("", 0.05);
    QCheckBox* oneWay_ = new QCheckBox("One-way: solid from above");
    QCheckBox* sensor_ = new QCheckBox("Sensor: blocks nothing");
    QPushButton* animate_ = pushButton("Animate the Chosen Tiles", [this] { animate(); });
    PairTable* frames_ =
        new PairTable({"Frame's Tile", "Seconds"}, [this](const PairTable::Pairs& rows) { setFrames(rows); });
    PairTable* properties_ =
        new PairTable({"Property", "Value"}, [this](const PairTable::Pairs& rows) { setProperties(rows); });
};

} // namespace

TilesetPage* makeTilePage(TilesetDraft& draft, SheetView& sheet, const PhysicsBlock& physics) {
    return new TilePage(draft, sheet, physics);
}

} // namespace orb
