#include "editor/ui/canvas/canvas.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/line_view.h"
#include "editor/ui/widgets/text.h"

#include <QPainter>

namespace orb {

namespace {

/// The problems of files that did not open, then those of the current world.
class ProblemsPanel : public LineView {
public:
    explicit ProblemsPanel(const Shell& shell)
        : workspace_(shell.workspace), canvas_(shell.canvas), panels_(shell.panels) {
        setAccessibleName("Problems");
        emptyText = "No problems. Errors and warnings appear here as you edit, and a click on one selects "
                    "its Element.";
        connect(&workspace_.problems, &ProblemList::changed, this, &ProblemsPanel::refresh);
        connect(&workspace_.tabs, &Tabs::currentChanged, this, &ProblemsPanel::refresh);
        refresh();
    }

protected:
    QString textOf(int line) const override {
        return toQString(lineOn(line).problem.message) + '\n' + lineOn(line).place;
    }

    void paintLine(QPainter& painter, int line, const QRect& box) const override {
        const auto& [problem, place, role] = lineOn(line);
        paintBackground(painter, line, box,
                        problem.element != Id::None &&
                            workspace_.document().selection().single() == problem.element);
        const bool isError = problem.severity == Severity::Error;
        if (role != LineRole::Reason) {
            icon(isError ? "error" : "warning", isError ? theme().danger : theme().warning)
                .paint(&painter, iconBox(box, 12));
        }
        QString message = toQString(problem.message);
        if (role == LineRole::Own) {
            message = message.left(1).toUpper() + message.mid(1);
        }
        const QRect text = box.adjusted(role == LineRole::Reason ? 52 : 36, 0, -12, 0);
        const int messageWidth = std::min(painter.fontMetrics().horizontalAdvance(message) + 2, text.width());
        paintText(painter, text.adjusted(0, 0, messageWidth - text.width(), 0), message, theme().text);
        paintText(painter, text.adjusted(messageWidth + 16, 0, 0, 0), place, theme().dim);
    }

    bool pressLine(int line, const QMouseEvent& /*event*/) override {
        if (line >= 0 && lineOn(line).role == LineRole::RefusedFile) {
            workspace_.problems.setRefused({});
            return false;
        }
        const Problem problem = line >= 0 ? lineOn(line).problem : Problem();
        if (!problem.file.empty() && !problem.file.ends_with(".layer.xml")) {
            panels_.editFile(problem.file, problem.line);
        }
        if (const Id element = problem.element; workspace_.world().contains(element)) {
            workspace_.current().tools.settle();
            workspace_.document().select(Ids{element});
            canvas_.reveal(element);
            openHandlerOf(problem);
            viewport()->update();
        }
        return false;
    }

private:
    enum class LineRole { Own, RefusedFile, Reason };

    struct Line {
        Problem problem;
        QString place;
        LineRole role = LineRole::Own;
    };

    const Line& lineOn(int line) const { return lines_[static_cast<std::size_t>(line)]; }

    /// A problem in a handler's code starts with the name of its Event.
    void openHandlerOf(const Problem& problem) {
        for (const Event& event : workspace_.world().at(problem.element).events) {
            if (event.file.empty() &&
                problem.message.starts_with(fmt::format("{}:", orb::nameOf(event.kind)))) {
                panels_.editHandler({problem.element, event.kind}, 0);
                return;
            }
        }
    }

    void refresh() {
        lines_.clear();
        for (const auto& [file, problems, verdict, isPartly] : workspace_.problems.refused()) {
            lines_.push_back({{.severity = isPartly ? Severity::Warning : Severity::Error,
                               .message = fmt::format("{} {}", file, verdict)},
                              "Click to dismiss",
                              LineRole::RefusedFile});
            for (const Problem& problem : problems) {
                const std::string where = problem.line > 0 ? fmt::format("Line {}: ", problem.line) : "";
                lines_.push_back(
                    {{.message = where + problem.message}, toQString(problem.path), LineRole::Reason});
            }
        }
        for (const Problem& problem : workspace_.current().problems) {
            const std::string file =
                problem.file.empty()
                    ? ""
                    : fmt::format("{}:{}  ", workspace_.current().assets().pathTo(problem.file),
                                  problem.line);
            lines_.push_back({problem, toQString(file + problem.path)});
        }
        setLineCount(static_cast<int>(lines_.size()));
    }

    Workspace& workspace_;
    Canvas& canvas_;
    PanelRequests& panels_;
    std::vector<Line> lines_;
};

} // namespace

QWidget* makeProblemsPanel(const Shell& shell) {
    return new ProblemsPanel(shell);
}

} // namespace orb
