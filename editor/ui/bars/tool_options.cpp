#include "editor/core/operations/elements/looks.h"
#include "editor/ui/bars/option_controls.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/dialogs/asset_choices.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/images.h"
#include "editor/ui/widgets/popup.h"
#include "editor/ui/widgets/region_popup.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/project/image_header.h"

#include <QAction>
#include <QMainWindow>
#include <QPushButton>
#include <QVBoxLayout>

namespace orb {

namespace {

/// Shows `widget` only while one of `tools` is chosen.
QWidget* onlyFor(OptionControls& controls, std::vector<std::string_view> tools, QWidget* widget) {
    controls.onRefresh([&controls, tools = std::move(tools), widget] {
        widget->setVisible(std::ranges::find(tools, controls.options().tool) != tools.end());
    });
    return widget;
}

/// Makes a drop-down that sets `option` to the chosen item's data. If the option's value is not listed, the
/// first item is chosen.
QWidget* choice(OptionControls& controls, const QString& tip,
                const std::function<std::string&(Options&)>& option,
                const std::function<void(ChoiceBox&)>& list) {
    auto* box = new ChoiceBox;
    box->setFixedWidth(144);
    box->setFocusPolicy(Qt::NoFocus);
    box->setToolTip(tip);
    QObject::connect(box, &QComboBox::activated, box, [&controls, box, option] {
        controls.shell.workspace.changeOptions(
            [&](Options& changed) { option(changed) = box->currentData().toString().toStdString(); });
    });
    controls.onRefresh([=, &controls] {
        list(*box);
        Options shown = controls.options();
        const int index = box->findData(toQString(option(shown)));
        box->setCurrentIndex(std::max(index, 0));
        if (index < 0) {
            emit box->activated(0);
        }
    });
    return box;
}

void addShapeOptions(OptionControls& controls, QLayout& row) {
    const Options& options = controls.options();
    const CommandSet& commands = controls.shell.commands;
    const auto add = [&](std::vector<std::string_view> tools, QWidget* widget) {
        row.addWidget(widget);
        onlyFor(controls, std::move(tools), widget);
    };
    const std::vector<std::string_view> drawing{"Select",  "Body",    "Circle", "Rectangle",
                                                "Segment", "Polygon", "Sprite"};
    const std::vector<std::string_view> all{"Select",  "Body",    "Circle", "Rectangle",
                                            "Segment", "Polygon", "Sprite", "Freehand"};
    const QString tip = commands.action("dynamic")->toolTip();
    add(drawing, rowOf({plainLabel("New Shapes", "dim")}, 0));
    add({"Freehand"}, controls.segments(
                          listOf(strokeNames),
                          {"Ground under a skyline", "A closed outline", "A Chain",
                           "Takes what it encloses out of the ground"},
                          [&] { return static_cast<int>(options.stroke); },
                          [](Options& changed, int index) { changed.stroke = static_cast<Stroke>(index); }));
    add(all, controls.segments(
                 {"Static", "Dynamic"}, {tip, tip}, [&] { return options.style.isDynamic ? 1 : 0; },
                 [](Options& changed, int index) { changed.style.isDynamic = index == 1; }));
    add(all,
        choice(
            controls, "The Material of new Shapes. Auto is Ground on the StaticBody, and Wood on a Body.",
            [](Options& changed) -> std::string& { return changed.style.material; },
            [&](ChoiceBox& box) {
                const std::string usual = options.style.isDynamic ? "Wood" : "Ground";
                box.listMaterials(controls.shell.workspace.world().settings.physics,
                                  "Auto: " + toQString(usual));
                box.setItemIcon(0, swatch(toQColor(swatchOf(usual))));
            }));
    add(drawing, controls.check("With Sprite", commands.action("withSprite")->toolTip(),
                                [](Options& changed) -> bool& { return changed.style.withSprite; }));
    add({"Freehand"}, controls.check("Grass", "Runs grass along the top of new Ground", &Options::withGrass));
    add({"Polygon"}, controls.number(
                         "sides", "The sides of a Polygon that is dragged out", [&] { return options.sides; },
                         [](Options& changed, double count) {
                             changed.sides = static_cast<int>(std::clamp(std::round(count), 3.0, 64.0));
                         }));
    add({"Rectangle"}, controls.segments(
                           {"Box", "Capsule"}, {"Square corners", "Round ends, which suit a character"},
                           [&] { return options.drawsCapsules ? 1 : 0; },
                           [](Options& changed, int index) { changed.drawsCapsules = index == 1; }));
}

QWidget* jointOptions(OptionControls& controls) {
    const Options& options = controls.options();
    const QStringList tips{"Keeps two anchors at their distance, as a rod does",
                           "Keeps two anchors between two distances, as a rope does",
                           "A hinge",
                           "Lets an anchor run in a slot",
                           "Pulls two anchors toward a length",
                           "Makes two Bodies one",
                           "Lets a Body slide along a line, without turning",
                           "A wheel on a suspension: click where it overlaps its car",
                           "Drives one Body to a place on the other, with limited strength"};
    QWidget* types = controls.segments(
        listOf(jointTypeNames), tips, [&] { return static_cast<int>(options.jointType); },
        [](Options& changed, int index) { changed.jointType = static_cast<JointType>(index); });
    QWidget* motor = controls.check(
        "With Motor", "Gives a new Pivot, Piston or Wheel a motor that is strong enough for what it joins",
        &Options::withMotor);
    controls.onRefresh([&options, motor] { motor->setEnabled(Joint::of(options.jointType).takesMotor()); });
    return rowOf({types, motor}, 10);
}

QWidget* ropeOptions(OptionControls& controls) {
    QWidget* kinds = controls.segments(
        listOf(ropeKindNames),
        {"Light and thin", "Of metal links", "Of planks, and strong enough to drive over"},
        [&] { return static_cast<int>(controls.options().ropeKind); },
        [](Options& changed, int index) { changed.ropeKind = static_cast<RopeKind>(index); });
    return rowOf({plainLabel("New", "dim"), kinds}, 10);
}

QWidget* markerOptions(OptionControls& controls) {
    QWidget* kinds = controls.segments(
        {"Point or Box", "Path"}, {"Click or drag", "Click point by point"},
        [&] { return controls.options().marksPaths ? 1 : 0; },
        [](Options& changed, int index) { changed.marksPaths = index == 1; });
    QWidget* classes =
        choice(controls, "The Class of new Markers", &Options::markerClass, [&](ChoiceBox& box) {
            const std::shared_ptr<const Classes>& known = controls.shell.workspace.world().settings.classes;
            box.clear();
            box.addItem("No Class", "");
            for (const ElementClass& type : known ? *known : Classes()) {
                box.addItem(swatch(toQColor(type.color)), toQString(type.name), toQString(type.name));
            }
        });
    auto* edit = new QPushButton("Classes…");
    edit->setFocusPolicy(Qt::NoFocus);
    QObject::connect(edit, &QPushButton::clicked, controls.shell.commands.action("classes"),
                     &QAction::trigger);
    return rowOf({kinds, classes, edit}, 10);
}

void chooseTile(const Shell& shell, const QWidget& anchor) {
    const SheetTile& tile = shell.workspace.options().tile;
    const Result<QImage> image =
        loadQImage(shell.workspace.current().assets().find(tile.texture).value_or(Asset{}).file);
    if (!image) {
        shell.workspace.notify("Choose a sheet first");
        return;
    }
    auto* popup = new RegionPopup(*image, tile.region, &shell.window);
    QObject::connect(popup, &RegionPopup::changed, popup, [&shell](const Region& region) {
        shell.workspace.changeOptions([&](Options& changed) { changed.tile.region = region; });
    });
    popup->showAt(anchor);
}

void chooseSheet(const Shell& shell, const QWidget& anchor) {
    auto* popup = new Popup(&shell.window);
    auto* view = new TileView(shell.workspace.jobs, picturePreview);
    view->setTiles(imageChoices(shell));
    (new QVBoxLayout(popup))->addWidget(view);
    QObject::connect(view, &QListView::clicked, popup,
                     [&shell, &anchor, popup, view](const QModelIndex& index) {
                         const std::string texture = view->tileOf(index).value;
                         const Vec2 size = imageSizeOf(shell.workspace.current().assets(), texture);
                         shell.workspace.changeOptions([&](Options& changed) {
                             changed.stampsTiles = true;
                             changed.tile.texture = texture;
                             changed.tile.region = {0, 0, std::min(size.x, changed.gridSize),
                                                    std::min(size.y, changed.gridSize)};
                         });
                         popup->close();
                         chooseTile(shell, anchor);
                     });
    popup->resize(404, 440);
    popup->showAt(anchor);
}

QWidget* stampOptions(OptionControls& controls) {
    const Shell& shell = controls.shell;
    QWidget* source = controls.segments(
        {"Selection", "Tiles"}, {"Paints copies of what is selected", "Paints a tile of a sheet"},
        [&] { return controls.options().stampsTiles ? 1 : 0; },
        [](Options& changed, int index) { changed.stampsTiles = index == 1; });
    auto* sheet = new QPushButton("Sheet…");
    auto* tile = new QPushButton("Tile…");
    for (const auto& [button, choose] : {std::pair(sheet, &chooseSheet), std::pair(tile, &chooseTile)}) {
        button->setFocusPolicy(Qt::NoFocus);
        QObject::connect(button, &QPushButton::clicked, button,
                         [&shell, button = button, choose = choose] { choose(shell, *button); });
    }
    QWidget* solid = controls.check("Solid", "Puts static boxes under the tiles, merged into few",
                                    [](Options& changed) -> bool& { return changed.tile.isSolid; });
    controls.onRefresh([&shell, tile, solid, shown = std::pair<std::string, Region>()]() mutable {
        const Options& options = shell.workspace.options();
        const Region& part = options.tile.region;
        tile->setEnabled(options.stampsTiles && !options.tile.texture.empty());
        solid->setEnabled(tile->isEnabled());
        if (std::exchange(shown, {options.tile.texture, part}) != shown) {
            const QImage image =
                loadQImage(
                    shell.workspace.current().assets().find(options.tile.texture).value_or(Asset{}).file)
                    .value_or(QImage());
            tile->setIcon(
                QPixmap::fromImage(image.copy(QRectF(part.x, part.y, part.width, part.height).toRect())));
        }
    });
    return rowOf({source, sheet, tile, solid}, 10);
}

} // namespace

QWidget* makeToolOptions(OptionControls& controls) {
    QWidget* row = rowOf({}, 10);
    addShapeOptions(controls, *row->layout());
    for (const auto& [tool, make] :
         {std::pair("Joint", &jointOptions), std::pair("Rope", &ropeOptions),
          std::pair("Marker", &markerOptions), std::pair("Stamp", &stampOptions)}) {
        QWidget* options = make(controls);
        row->layout()->addWidget(options);
        onlyFor(controls, {tool}, options);
    }
    controls.onRefresh([&controls, row] { row->setEnabled(!controls.shell.workspace.isPlaying()); });
    return row;
}

} // namespace orb
