#include "editor/core/operations/elements/looks.h"
#include "editor/ui/bars/option_controls.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"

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
                                                "Segment", "Polygon", "Pen",    "Sprite"};
    const std::vector<std::string_view> all{"Select",  "Body", "Circle", "Rectangle", "Segment",
                                            "Polygon", "Pen",  "Sprite", "Freehand"};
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
    add({"Sculpt"},
        controls.segments(
            {"Push", "Smooth"}, {"Drags the edge of the ground along", "Evens out the edge of the ground"},
            [&] { return static_cast<int>(options.brushMode); },
            [](Options& changed, int index) { changed.brushMode = static_cast<BrushMode>(index); }));
    add({"Sculpt"},
        controls.number(
            "px", "The radius of the brush, on the screen", [&] { return options.brushRadius; },
            [](Options& changed, double radius) { changed.brushRadius = std::clamp(radius, 8.0, 1000.0); }));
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
    const QStringList tips{
        "Keeps two anchors at their distance, as a rod does",
        "Keeps two anchors between two distances, as a rope does",
        "A hinge",
        "Lets an anchor run in a slot",
        "Pulls two anchors toward a length",
        "Makes two Bodies one",
        "Lets a Body slide along a line, without turning",
        "A wheel on a suspension: click where it overlaps its car",
        "Drives one Body to a place on the other, with limited strength",
        "A rope over two wheels: one Body rises as the other sinks",
        "Makes two Bodies turn together. Between two discs it finds the axles and the Ratio"};
    QWidget* types = controls.segments(
        listOf(jointTypeNames), tips, [&] { return static_cast<int>(options.jointType); },
        [](Options& changed, int index) { changed.jointType = static_cast<JointType>(index); });
    // A narrow window has a list in place of the buttons.
    auto* list = new ChoiceBox;
    list->setFixedWidth(100);
    list->setFocusPolicy(Qt::NoFocus);
    list->addItems(listOf(jointTypeNames));
    QObject::connect(list, &QComboBox::activated, list, [&controls](int index) {
        controls.shell.workspace.changeOptions(
            [=](Options& changed) { changed.jointType = static_cast<JointType>(index); });
    });
    types->setProperty("isWide", true);
    list->setProperty("isWide", false);
    QWidget* motor = controls.check(
        "With Motor",
        "Gives a new Pivot, Piston, Wheel or gear train a motor that is strong enough for what it joins",
        &Options::withMotor);
    controls.onRefresh([&options, motor, list] {
        list->setCurrentIndex(static_cast<int>(options.jointType));
        motor->setEnabled(Joint::of(options.jointType).takesMotor() || options.jointType == JointType::Gear);
    });
    return rowOf({types, list, motor}, 10);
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

QWidget* tileOptions(OptionControls& controls) {
    QWidget* modes = controls.segments(
        {"Brush", "Rectangle", "Line", "Fill", "Erase", "Pick", "Select Cells"},
        {"Brush", "Rectangle (Shift)", "Line", "Fill: paints all the like cells that are joined",
         "Erase (Ctrl)", "Pick: takes tiles from the level (right button, or Alt)",
         "Select cells, to move, copy or delete them"},
        [&] { return static_cast<int>(controls.options().tileMode); },
        [](Options& changed, int index) { changed.tileMode = static_cast<TileMode>(index); },
        {"brush", "rectangle", "segment", "fill", "eraser", "dropper", "marquee"});
    const auto button = [&](const char* id) { return buttonFor(controls.shell.commands.action(id)); };
    return rowOf({modes, rowOf({button("flipTilesX"), button("flipTilesY"), button("turnTiles")}, 2),
                  controls.check("Random", "Gives each cell one of the chosen tiles, by chance",
                                 &Options::scattersTiles)},
                 10);
}

} // namespace

QWidget* makeToolOptions(OptionControls& controls) {
    QWidget* row = rowOf({}, 10);
    addShapeOptions(controls, *row->layout());
    for (const auto& [tool, make] : {std::pair("Joint", &jointOptions), std::pair("Rope", &ropeOptions),
                                     std::pair("Marker", &markerOptions), std::pair("Tiles", &tileOptions)}) {
        QWidget* options = make(controls);
        row->layout()->addWidget(options);
        onlyFor(controls, {tool}, options);
    }
    controls.onRefresh([&controls, row] { row->setEnabled(!controls.shell.workspace.isPlaying()); });
    return row;
}

} // namespace orb
