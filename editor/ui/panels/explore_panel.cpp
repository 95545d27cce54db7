#include "editor/core/workspace/workspace.h"
#include "editor/ui/canvas/reach_painter.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/line_view.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"

#include <QToolButton>

namespace orb {
namespace {

/// The robot's findings. A click on one shows the run that led there.
class FindingList : public LineView {
public:
    explicit FindingList(const Shell& shell) : shell_(shell) { setAccessibleName("Findings"); }

    /// While the robot `isSearching`, it may yet reach what it has not.
    void display(std::vector<robot::Finding> findings, bool isSearching) {
        findings_ = std::move(findings);
        for (robot::Finding& finding : findings_) {
            finding.text += isSearching && finding.what == robot::Finding::What::Unreached ? " yet" : "";
        }
        setLineCount(static_cast<int>(findings_.size()));
    }

protected:
    QString textOf(int line) const override { return toQString(findingOn(line).text).simplified(); }

    void paintLine(QPainter& painter, int line, const QRect& box) const override {
        const robot::Finding& finding = findingOn(line);
        paintBackground(painter, line, box, false);
        paintFinding(painter, finding.what, QPointF(box.left() + 20, box.center().y() + 1));
        const QRect text = box.adjusted(38, 0, -12, 0);
        const int width = std::min(painter.fontMetrics().horizontalAdvance(textOf(line)) + 2, text.width());
        paintText(painter, text.adjusted(0, 0, width - text.width(), 0), textOf(line), theme().text);
        paintText(painter, text.adjusted(width + 16, 0, 0, 0),
                  toQString(fmt::format("at {:.0f} {:.0f} in {}", finding.position.x, finding.position.y,
                                        fs::path(finding.worldFile).filename().string())),
                  theme().dim);
    }

    bool pressLine(int line, const QMouseEvent& /*event*/) override {
        if (line >= 0) {
            shell_.workspace.exploration.watch(findingOn(line).lead.trail(), false);
        }
        return false;
    }

private:
    const robot::Finding& findingOn(int line) const { return findings_[static_cast<std::size_t>(line)]; }

    const Shell& shell_;
    std::vector<robot::Finding> findings_;
};

class ExplorePanel : public QWidget {
public:
    explicit ExplorePanel(const Shell& shell)
        : robot_(shell.workspace.exploration), list_(new FindingList(shell)) {
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(12, 4, 8, 0);
        verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        verdict_->setAccessibleName("Verdict");
        verdict_->setWordWrap(true);
        bar->addWidget(verdict_, 1);
        for (const char* id : {"watchWay", "saveWay", "exploreTo"}) {
            bar->addWidget(buttonFor(shell.commands.action(id), Qt::ToolButtonTextOnly));
        }
        QToolButton* explore = buttonFor(shell.commands.action("explore"), Qt::ToolButtonTextOnly);
        explore->setObjectName("lead");
        bar->addWidget(explore);
        broken_->setContentsMargins(12, 0, 8, 0);
        broken_->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        layout->addLayout(bar);
        layout->addWidget(broken_);
        layout->addWidget(list_, 1);
        connect(&robot_, &Exploration::changed, this, &ExplorePanel::refresh);
        refresh();
    }

private:
    void refresh() {
        const robot::Report* report = robot_.report();
        const std::string verdict =
            report == nullptr ? "Can this level be beaten?"
            : robot_.isSearching() && !report->way
                ? fmt::format("Exploring: {} so far",
                              counted(static_cast<std::size_t>(report->attempts), "attempt"))
                : robot::verdictOf(*report) + (robot_.isSearching() ? ", and still exploring" : "");
        verdict_->setText(toQString(verdict).simplified());
        verdict_->setToolTip(plainTip(verdict_->text()));
        const bool hasBroken = report != nullptr && !report->brokenWays.empty();
        broken_->setVisible(hasBroken);
        broken_->setStyleSheet("color: " + theme().warning.name());
        broken_->setText(hasBroken ? toQString(robot::newsOfBrokenWays(*report)).simplified() : "");
        list_->emptyText = report != nullptr ? "Nothing to look into so far."
                                             : "Press Explore. A robot plays the level while you edit, and "
                                               "shows where a player can get to.";
        list_->display(report != nullptr ? report->findings : std::vector<robot::Finding>(),
                       robot_.isSearching());
    }

    Exploration& robot_;
    QLabel* verdict_ = plainLabel({});
    QLabel* broken_ = plainLabel({});
    FindingList* list_;
};

} // namespace

QWidget* makeExplorePanel(const Shell& shell) {
    return new ExplorePanel(shell);
}

} // namespace orb
