#include "editor/core/operations/looks.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/text.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace orb {

namespace {

QWidget* rowOf(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return row;
}

class OptionsBar : public QToolBar {
public:
    explicit OptionsBar(const Shell& shell)
        : QToolBar("Options"), workspace_(shell.workspace), commands_(shell.commands) {
        setObjectName("optionsBar");
        setMovable(false);
        auto* content = new QWidget;
        content->setFixedHeight(42);
        content->setMinimumWidth(900);
        auto* grid = new QGridLayout(content);
        grid->setContentsMargins(14, 0, 10, 0);
        grid->setSpacing(16);
        grid->addWidget(rowOf({shapeOptions(), jointOptions(), ropeOptions()}, 0), 0, 0,
                        Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(playButtons(), 0, 1, Qt::AlignCenter);
        grid->addWidget(viewSwitches(), 0, 2, Qt::AlignRight | Qt::AlignVCenter);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(2, 1);
        addWidget(content);
        for (const auto signal :
             {&Workspace::currentChanged, &Workspace::optionsChanged, &Workspace::playChanged}) {
            connect(&workspace_, signal, this, &OptionsBar::refresh);
        }
        connect(&workspace_, &Workspace::worldChanged, this, [this](const Edit& edit) {
            if (edit.settingsAfter) {
                refresh();
            }
        });
        refresh();
    }

protected:
    /// The labels give way in a narrow window, so that no switch is ever out of reach.
    void resizeEvent(QResizeEvent* event) override {
        constexpr int roomForLabels = 1360;
        for (QToolButton* button : labelled_) {
            button->setToolButtonStyle(width() >= roomForLabels ? Qt::ToolButtonTextBesideIcon
                                                                : Qt::ToolButtonIconOnly);
        }
        for (QLabel* label : findChildren<QLabel*>()) {
            label->setVisible(width() >= roomForLabels);
        }
        QToolBar::resizeEvent(event);
    }

private:
    const Options& options() const { return workspace_.options(); }

    void refresh() {
        for (const std::function<void()>& update : updates_) {
            update();
        }
    }

    /// Buttons of which one is always down.
    QWidget* segments(const QStringList& names, const QStringList& tips, const std::function<int()>& chosen,
                      const std::function<void(Options&, int)>& choose) {
        QWidget* box = rowOf({}, 0);
        box->setObjectName("segments");
        box->layout()->setContentsMargins(2, 2, 2, 2);
        for (int i = 0; i < names.size(); ++i) {
            auto* button = new QToolButton;
            button->setText(names[i]);
            button->setToolTip(tips[i]);
            button->setCheckable(true);
            button->setFocusPolicy(Qt::NoFocus);
            box->layout()->addWidget(button);
            connect(button, &QToolButton::clicked, this, [this, choose, i] {
                workspace_.changeOptions([&](Options& changed) { choose(changed, i); });
            });
            updates_.emplace_back([=] { button->setChecked(chosen() == i); });
        }
        return box;
    }

    QWidget* number(const QString& unit, const QString& tip, const std::function<double()>& value,
                    const std::function<void(Options&, double)>& set) {
        auto* field = new NumberField(unit, 1);
        field->setFixedWidth(68);
        field->setToolTip(tip);
        const auto enter = [this, set](double typed) {
            workspace_.changeOptions([&](Options& changed) { set(changed, typed); });
        };
        const auto start = std::make_shared<std::optional<double>>();
        connect(field, &NumberField::numberEntered, this, enter);
        connect(field, &NumberField::refused, &workspace_, &Workspace::notice);
        connect(field, &NumberField::scrubbed, this, [=](double amount) {
            *start = start->value_or(value());
            enter(**start + amount);
        });
        connect(field, &NumberField::scrubEnded, this, [=](bool isKept) {
            if (!isKept) {
                enter(**start);
            }
            start->reset();
        });
        updates_.emplace_back([=] { field->displayNumber(value()); });
        return field;
    }

    QWidget* materialChoice() {
        auto* box = new ChoiceBox;
        box->setFixedWidth(144);
        box->setFocusPolicy(Qt::NoFocus);
        box->setToolTip("The Material of new Shapes. Auto is Ground on the StaticBody, and Wood on a Body.");
        connect(box, &QComboBox::activated, this, [this, box] {
            workspace_.changeOptions([&](Options& changed) {
                changed.style.material = box->currentData().toString().toStdString();
            });
        });
        updates_.emplace_back([this, box] {
            box->listMaterials(workspace_.world().settings.physics,
                               options().style.isDynamic ? "Auto: Wood" : "Auto: Ground");
            box->setItemIcon(0, swatch(toQColor(swatchOf(options().style.isDynamic ? "Wood" : "Ground"))));
            const int index = box->findData(toQString(options().style.material));
            box->setCurrentIndex(std::max(index, 0));
            if (index < 0) {
                emit box->activated(0); // This world has no such Material.
            }
        });
        return box;
    }

    QWidget* shapeOptions() {
        const QString tip = commands_.action("dynamic")->toolTip();
        QWidget* motion = segments(
            {"Static", "Dynamic"}, {tip, tip}, [this] { return options().style.isDynamic ? 1 : 0; },
            [](Options& changed, int index) { changed.style.isDynamic = index == 1; });
        auto* withSprite = new QCheckBox("With Sprite");
        withSprite->setFocusPolicy(Qt::NoFocus);
        withSprite->setToolTip(commands_.action("withSprite")->toolTip());
        connect(withSprite, &QCheckBox::clicked, commands_.action("withSprite"), &QAction::trigger);
        QWidget* sides = number(
            "sides", "The sides of a Polygon that is dragged out", [this] { return options().sides; },
            [](Options& changed, double count) {
                changed.sides = static_cast<int>(std::clamp(std::round(count), 3.0, 64.0));
            });
        QWidget* outline = segments(
            {"Box", "Capsule"}, {"Square corners", "Round ends, which suit a character"},
            [this] { return options().drawsCapsules ? 1 : 0; },
            [](Options& changed, int index) { changed.drawsCapsules = index == 1; });
        QWidget* row = rowOf(
            {plainLabel("New Shapes", "dim"), motion, materialChoice(), withSprite, sides, outline}, 10);
        updates_.emplace_back([=, this] {
            row->setVisible(options().tool != ToolKind::Joint && options().tool != ToolKind::Rope);
            row->setEnabled(!workspace_.isPlaying());
            outline->setVisible(options().tool == ToolKind::Rectangle);
            sides->setVisible(options().tool == ToolKind::Polygon);
            withSprite->setChecked(options().style.withSprite);
        });
        return row;
    }

    QWidget* jointOptions() {
        QStringList names;
        std::ranges::transform(jointTypeNames, std::back_inserter(names), toQString);
        const QStringList tips{"Keeps two anchors at their distance, as a rod does",
                               "Keeps two anchors between two distances, as a rope does",
                               "A hinge",
                               "Lets an anchor run in a slot",
                               "Pulls two anchors toward a length",
                               "Makes two Bodies one",
                               "Lets a Body slide along a line, without turning",
                               "A wheel on a suspension: click where it overlaps its car",
                               "Drives one Body to a place on the other, with limited strength"};
        QWidget* types = segments(
            names, tips, [this] { return static_cast<int>(options().jointType); },
            [](Options& changed, int index) { changed.jointType = static_cast<JointType>(index); });
        auto* motor = new QCheckBox("With Motor");
        motor->setFocusPolicy(Qt::NoFocus);
        motor->setToolTip(
            "Gives a new Pivot, Piston or Wheel a motor that is strong enough for what it joins");
        connect(motor, &QCheckBox::clicked, this, [this](bool isOn) {
            workspace_.changeOptions([&](Options& changed) { changed.withMotor = isOn; });
        });
        QWidget* row = rowOf({types, motor}, 10);
        updates_.emplace_back([=, this] {
            row->setVisible(options().tool == ToolKind::Joint);
            row->setEnabled(!workspace_.isPlaying());
            motor->setChecked(options().withMotor);
            motor->setEnabled(Joint::of(options().jointType).takesMotor());
        });
        return row;
    }

    QWidget* ropeOptions() {
        QStringList names;
        std::ranges::transform(ropeKindNames, std::back_inserter(names), toQString);
        QWidget* kinds = segments(
            names, {"Light and thin", "Of metal links", "Of planks, and strong enough to drive over"},
            [this] { return static_cast<int>(options().ropeKind); },
            [](Options& changed, int index) { changed.ropeKind = static_cast<RopeKind>(index); });
        QWidget* row = rowOf({plainLabel("New", "dim"), kinds}, 10);
        updates_.emplace_back([=, this] {
            row->setVisible(options().tool == ToolKind::Rope);
            row->setEnabled(!workspace_.isPlaying());
        });
        return row;
    }

    QWidget* playButtons() {
        auto* play = new QPushButton;
        play->setObjectName("play");
        play->setFocusPolicy(Qt::NoFocus);
        play->setToolTip(commands_.action("play")->toolTip());
        connect(play, &QPushButton::clicked, commands_.action("play"), &QAction::trigger);
        updates_.emplace_back([=, this] {
            const bool isPlaying = workspace_.isPlaying();
            play->setText(isPlaying ? " Stop" : " Play");
            play->setIcon(icon(isPlaying ? "stop" : "play", Qt::white));
            play->setProperty("playing", isPlaying);
            play->style()->polish(play);
        });
        return rowOf({play, buttonFor(commands_.action("pause")), buttonFor(commands_.action("step"))}, 6);
    }

    QWidget* viewSwitches() {
        const auto button = [&](const char* id) { return buttonFor(commands_.action(id)); };
        QWidget* grid = number(
            "px", "The size of a grid cell", [this] { return options().gridSize; },
            [](Options& changed, double size) {
                changed.gridSize = std::clamp(size, Options::finestGrid, Options::coarsestGrid);
            });
        labelled_ = {button("constrain"), button("inGame")};
        for (QToolButton* each : labelled_) {
            each->defaultAction()->setIconText(' ' + each->text());
        }
        return rowOf({rowOf({button("snapGrid"), grid, button("snapVertices"), button("snapAngles")}, 4),
                      rowOf({button("kinds"), labelled_[0], labelled_[1]}, 4)},
                     16);
    }

    Workspace& workspace_;
    CommandSet& commands_;
    std::vector<std::function<void()>> updates_;
    std::vector<QToolButton*> labelled_;
};

} // namespace

QToolBar* makeOptionsBar(const Shell& shell) {
    return new OptionsBar(shell);
}

} // namespace orb
