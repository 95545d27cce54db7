#include "editor/ui/bars/bars.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/text.h"

#include <QStatusBar>
#include <QStyle>
#include <QToolButton>

namespace orb {

namespace {

class StatusBar : public QStatusBar {
public:
    explicit StatusBar(const Shell& shell) : workspace_(shell.workspace) {
        setSizeGripEnabled(false);
        setContentsMargins(6, 0, 6, 0);
        message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addWidget(message_, 1);
        problems_->setFocusPolicy(Qt::NoFocus);
        problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        problems_->setToolTip("Show the Problems");
        addPermanentWidget(problems_);
        for (const auto& [label, width] : {std::pair(place_, 150), std::pair(zoom_, 64)}) {
            label->setFixedWidth(width);
            label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            addPermanentWidget(label);
        }

        newsTimer_.setSingleShot(true);
        connect(&newsTimer_, &QTimer::timeout, this, [this] { showText(hint_, false); });
        connect(&workspace_, &Workspace::notice, this, &StatusBar::showNews);
        workspace_.connectAll(
            std::tuple{&RunControl::playChanged, &Tabs::historyChanged, &Workspace::optionsChanged}, this,
            [this] { newsTimer_.start(0); });
        connect(&shell.canvas, &Canvas::statusChanged, this, &StatusBar::showStatus);
        connect(&workspace_.problems, &ProblemList::changed, this, &StatusBar::countProblems);
        connect(&workspace_.tabs, &Tabs::currentChanged, this, &StatusBar::countProblems);
        connect(problems_, &QToolButton::clicked, this, [&shell] { shell.panels.showPanel("Problems"); });
        countProblems();
    }

private:
    void showText(const QString& text, bool isNews) {
        message_->setText(text);
        if (message_->property("isNews") != isNews) {
            message_->setProperty("isNews", isNews);
            message_->style()->polish(message_);
        }
    }

    /// Shows `news` for about as long as it takes to read.
    void showNews(const std::string& news) {
        showText(toQString(news).simplified(), true);
        newsTimer_.start(1500 + 60 * static_cast<int>(std::min<std::size_t>(news.size(), 150)));
    }

    void showStatus(const std::string& hint, std::optional<Vec2> pointer, double zoom) {
        hint_ = toQString(hint).replace(" · ", "   ·   ");
        if (!newsTimer_.isActive()) {
            showText(hint_, false);
        }
        place_->setText(
            pointer ? QString("x %1   y %2").arg(std::llround(pointer->x)).arg(std::llround(pointer->y))
                    : "");
        zoom_->setText(QString::number(zoom * 100, 'f', zoom < 0.095 ? 2 : 0) + '%');
    }

    void countProblems() {
        const Problems& problems = workspace_.current().problems;
        const auto errors =
            static_cast<std::size_t>(std::ranges::count(problems, Severity::Error, &Problem::severity));
        QStringList parts;
        const std::vector<RefusedFile>& files = workspace_.problems.refused();
        const auto partly = static_cast<std::size_t>(std::ranges::count_if(files, &RefusedFile::isPartly));
        if (files.size() > partly) {
            parts << toQString(counted(files.size() - partly, "file") + " refused");
        }
        if (partly > 0) {
            parts << toQString(counted(partly, "file") + " with notes");
        }
        if (errors > 0) {
            parts << toQString(counted(errors, "error"));
        }
        if (problems.size() > errors) {
            parts << toQString(counted(problems.size() - errors, "warning"));
        }
        problems_->setText(parts.empty() ? "No problems" : parts.join(", "));
        problems_->setIcon(parts.empty() ? QIcon()
                           : errors > 0  ? icon("error", theme().danger)
                                         : icon("warning", theme().warning));
    }

    Workspace& workspace_;
    QLabel* message_ = plainLabel();
    QToolButton* problems_ = new QToolButton;
    QLabel* place_ = plainLabel();
    QLabel* zoom_ = plainLabel();
    QString hint_;
    QTimer newsTimer_;
};

} // namespace

QStatusBar* makeStatusBar(const Shell& shell) {
    return new StatusBar(shell);
}

} // namespace orb
