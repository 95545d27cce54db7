#include "editor/core/document/tentative_edit.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/bars/option_controls.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/rows.h"

#include <QHBoxLayout>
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
        auto* row = new QHBoxLayout(content);
        row->setContentsMargins(14, 0, 10, 0);
        row->setSpacing(0);
        auto* holder = new QHBoxLayout(toolRoom_);
        holder->setContentsMargins({});
        holder->addWidget(makeToolOptions(controls_), 0, Qt::AlignLeft | Qt::AlignVCenter);
        row->addWidget(toolRoom_);
        row->addWidget(playButtons(), 0, Qt::AlignVCenter);
        row->addWidget(viewSwitches(), 1, Qt::AlignRight | Qt::AlignVCenter);
        addWidget(content);
    }

protected:
    /// In a narrow window the labels give way, and then the snapping switches, which the View menu has too.
    /// The Play button's place depends on the window alone, and not on the tool.
    void resizeEvent(QResizeEvent* event) override {
        constexpr int roomForSnaps = 1200;
        constexpr int roomForLabels = 1340;
        constexpr int roomForAllLabels = 1560;
        constexpr int widestToolOptions = 720;
        const int restOfBar = width() >= roomForLabels ? 560 : width() >= roomForSnaps ? 480 : 310;
        snaps_->setVisible(width() >= roomForSnaps);
        const auto styleAt = [&](int needed) {
            return width() >= needed ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly;
        };
        inGame_->setToolButtonStyle(styleAt(roomForLabels));
        constrain_->setToolButtonStyle(styleAt(roomForAllLabels));
        for (QWidget* part : toolRoom_->findChildren<QWidget*>()) {
            if (const QVariant isWide = part->property("isWide"); isWide.isValid()) {
                part->setVisible(isWide.toBool() == (width() >= roomForLabels));
            } else if (qobject_cast<QLabel*>(part) != nullptr) {
                part->setVisible(width() >= roomForLabels);
            }
        }
        toolRoom_->setFixedWidth(
            std::max(std::min(widestToolOptions, width() - restOfBar), width() / 2 - 60));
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
        constrain_ = button("constrain");
        inGame_ = button("inGame");
        for (QToolButton* each : {constrain_, inGame_}) {
            each->defaultAction()->setIconText(' ' + each->text());
        }
        snaps_ = rowOf({button("snapGrid"), gridField(), button("snapVertices"), button("snapAngles"),
                        button("snapGuides")},
                       4);
        return rowOf({snaps_, rowOf({button("kinds"), constrain_, inGame_}, 4)}, 16);
    }

    CommandSet& commands_;
    OptionControls& controls_;
    QWidget* toolRoom_ = new QWidget;
    QWidget* snaps_ = nullptr;
    QToolButton* constrain_ = nullptr;
    QToolButton* inGame_ = nullptr;
};

} // namespace

QToolBar* makeOptionsBar(const Shell& shell) {
    return new OptionsBar(shell);
}

} // namespace orb
