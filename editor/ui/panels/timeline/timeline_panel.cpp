#include "editor/ui/commands/command_set.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/timeline/track.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/choice_box.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace orb {

namespace {

class TimelinePanel : public QWidget {
public:
    explicit TimelinePanel(const Shell& shell)
        : workspace_(shell.workspace), track_(new Track(shell.workspace)) {
        auto* bar = new QHBoxLayout;
        bar->setSpacing(2);
        const auto add = [&](std::initializer_list<const char*> ids) {
            for (const char* id : ids) {
                bar->addWidget(buttonFor(shell.commands.action(id)));
            }
            bar->addSpacing(10);
        };
        add({"rewind", "stepBack", "pause", "step", "loop"});
        for (const double speed : playSpeeds) {
            speed_->addItem(toQString(brief(speed) + "×"), speed);
        }
        speed_->setFocusPolicy(Qt::NoFocus);
        speed_->setToolTip("The speed of play");
        speed_->setFixedWidth(72);
        time_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        bar->addWidget(speed_);
        bar->addSpacing(10);
        bar->addWidget(time_, 1);
        bar->addWidget(takes_);
        bar->addSpacing(10);
        add({"velocities", "contacts", "loads", "sleep"});
        add({"replay", "keepPose", "saveRun"});
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(10, 6, 10, 8);
        layout->addLayout(bar);
        layout->addWidget(track_, 1);

        connect(speed_, &QComboBox::activated, this, [this] {
            workspace_.changeOptions(
                [&](Options& options) { options.playSpeed = speed_->currentData().toDouble(); });
        });
        takes_->setText("Takes");
        takes_->setToolTip("Go back to a run that you took over");
        takes_->setFocusPolicy(Qt::NoFocus);
        connect(takes_, &QToolButton::clicked, this, &TimelinePanel::offerTakes);
        due_.setSingleShot(true);
        connect(&due_, &QTimer::timeout, this, &TimelinePanel::refresh);
        workspace_.connectAll(
            std::tuple{&RunControl::playStepped, &RunControl::playChanged, &Tabs::selectionChanged,
                       &Workspace::optionsChanged, &Tabs::currentChanged},
            this, [this] {
                if (isVisible() && !due_.isActive()) {
                    due_.start(workspace_.isPlaying() && !workspace_.current().play->isPaused ? 40 : 0);
                }
            });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void offerTakes() {
        QMenu& menu = makeTemporaryMenu(*this);
        const std::vector<Timeline::Take>& takes = workspace_.current().play->timeline()->takes();
        for (std::size_t i = 0; i < takes.size(); ++i) {
            menu.addAction(toQString(fmt::format("Take {} ({:.1f} s)", i + 1, takes[i].seconds)), [this, i] {
                workspace_.runs.steer([i](Playtest& play) { play.returnToTake(i); });
            });
        }
        menu.popup(takes_->mapToGlobal(takes_->rect().bottomLeft()));
    }

    void refresh() {
        const auto& play = workspace_.current().play;
        speed_->setCurrentIndex(speed_->findData(workspace_.options().playSpeed));
        time_->setText(
            play ? toQString(fmt::format("{:.2f} s · step {}", play->seconds(), play->timeline()->position()))
                 : "");
        takes_->setVisible(play && !play->timeline()->takes().empty());
        track_->update();
    }

    Workspace& workspace_;
    Track* track_;
    ChoiceBox* speed_ = new ChoiceBox;
    QToolButton* takes_ = new QToolButton;
    QLabel* time_ = plainLabel({}, "dim");
    QTimer due_;
};

} // namespace

QWidget* makeTimelinePanel(const Shell& shell) {
    return new TimelinePanel(shell);
}

} // namespace orb
