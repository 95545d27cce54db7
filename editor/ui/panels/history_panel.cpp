#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/line_view.h"

#include <QPainter>

namespace orb {

namespace {

/// Lists the start and each undo step. A click undoes or redoes up to the clicked line.
class HistoryPanel : public LineView {
public:
    explicit HistoryPanel(Workspace& workspace) : workspace_(workspace) {
        setAccessibleName("History");
        emptyText = "Each edit will be listed here. A click on one goes back to it.";
        workspace.connectAll(std::tuple{&Tabs::currentChanged, &Tabs::historyChanged, &Tabs::titlesChanged},
                             this, &HistoryPanel::refresh);
    }

protected:
    QString textOf(int line) const override { return line == 0 ? "Start" : history().text(line - 1); }

    void paintLine(QPainter& painter, int line, const QRect& box) const override {
        paintBackground(painter, line, box, line == history().index());
        const QString saved =
            line == history().cleanIndex() && !workspace_.current().file().empty() ? "   ·   as saved" : "";
        paintText(painter, box.adjusted(12, 0, -12, 0), textOf(line) + saved,
                  line <= history().index() ? theme().text : theme().faint);
    }

    bool pressLine(int line, const QMouseEvent& /*event*/) override {
        if (line >= 0 && workspace_.mayEdit()) {
            workspace_.document().travelTo(line);
        }
        return false;
    }

    void showEvent(QShowEvent* event) override {
        LineView::showEvent(event);
        refresh();
    }

private:
    const History& history() const { return workspace_.document().history(); }

    void refresh() {
        setLineCount(history().count() > 0 ? history().count() + 1 : 0);
        if (isVisible()) {
            showLine(history().index());
        }
    }

    Workspace& workspace_;
};

} // namespace

QWidget* makeHistoryPanel(const Shell& shell) {
    return new HistoryPanel(shell.workspace);
}

} // namespace orb
