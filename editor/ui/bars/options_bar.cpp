#include "editor/core/document/tentative_edit.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/bars/option_controls.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/rows.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace orb {

namespace {

class OptionsBar : public QToolBar {
public:
    explicit OptionsBar(const Shell& shell)
        : QToolBar("Options"), commands_(shell.commands), controls_(*new OptionControls(shell, this)) {
        setObjectName("optionsBar");
        setMovable(false);
        auto* content = new QWidget;
        content->setFixedHeight(42);
        content->setMinimumWidth(900);
        auto* grid = new QGridLayout(content);
        grid->setContentsMargins(14, 0, 10, 0);
        grid->setSpacing(16);
        grid->addWidget(makeToolOptions(controls_), 0, 0, Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(playButtons(), 0, 1, Qt::AlignCenter);
        grid->addWidget(viewSwitches(), 0, 2, Qt::AlignRight | Qt::AlignVCenter);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(2, 1);
        addWidget(content);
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
    QWidget* playButtons() {
        auto* play = new QPushButton;
        play->setObjectName("play");
        play->setFocusPolicy(Qt::NoFocus);
        connect(play, &QPushButton::clicked, commands_.action("play"), &QAction::trigger);
        controls_.onRefresh([=, this] {
            const bool isPlaying = controls_.shell.workspace.isPlaying();
            play->setToolTip(commands_.action("play")->toolTip());
            play->setText(isPlaying ? " Stop" : " Play");
            play->setIcon(icon(isPlaying ? "stop" : "play", Qt::white));
            play->setProperty("playing", isPlaying);
            play->style()->polish(play);
        });
        return rowOf({play, buttonFor(commands_.action("pause")), buttonFor(commands_.action("step")),
                      buttonFor(commands_.action("mute"))},
                     6);
    }

    QWidget* gridField() {
        Workspace& workspace = controls_.shell.workspace;
        const auto size = [&workspace] { return workspace.world().settings.gridSize; };
        auto* field = new NumberField("px", 1);
        field->setFixedWidth(68);
        field->setToolTip("The size of a grid cell in this world");
        field->bind(size, [=, &workspace](double typed) {
            if (workspace.mayEdit()) {
                edit(
                    workspace.document(), "Grid Size",
                    [typed](Transaction& edit) { edit.settings().gridSize = std::max(typed, 1.0); }, true);
            }
            field->displayNumber(size());
        });
        connect(field, &NumberField::refused, &workspace, &Workspace::notify);
        controls_.onRefresh([=] { field->displayNumber(size()); });
        return field;
    }

    QWidget* viewSwitches() {
        const auto button = [&](const char* id) { return buttonFor(commands_.action(id)); };
        labelled_ = {button("constrain"), button("inGame")};
        for (QToolButton* each : labelled_) {
            each->defaultAction()->setIconText(' ' + each->text());
        }
        return rowOf({rowOf({button("snapGrid"), gridField(), button("snapVertices"), button("snapAngles"),
                             button("snapGuides")},
                            4),
                      rowOf({button("kinds"), labelled_[0], labelled_[1]}, 4)},
                     16);
    }

    CommandSet& commands_;
    OptionControls& controls_;
    std::vector<QToolButton*> labelled_;
};

} // namespace

QToolBar* makeOptionsBar(const Shell& shell) {
    return new OptionsBar(shell);
}

} // namespace orb
