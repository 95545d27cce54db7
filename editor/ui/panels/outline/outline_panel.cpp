#include "editor/core/outline/element_search.h"
#include "editor/ui/panels/outline/outline_view.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace orb {

namespace {

/// The tree under a field that filters it.
class OutlinePanel : public QWidget {
public:
    explicit OutlinePanel(const Shell& shell) : workspace_(shell.workspace), view_(new OutlineView(shell)) {
        filter_->setObjectName("filter");
        filter_->setPlaceholderText("Filter by name or XPath");
        filter_->setToolTip(
            "A name, a type or an ID, or an XPath such as //Body[@Mass>10]. Enter selects what is found.");
        filter_->setFocusPolicy(Qt::ClickFocus);
        filter_->installEventFilter(this);
        auto* top = new QVBoxLayout;
        top->setContentsMargins(10, 0, 10, 0);
        top->addWidget(filter_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(8);
        layout->addLayout(top);
        layout->addWidget(view_);

        pause_.setSingleShot(true);
        pause_.setInterval(200);
        connect(&pause_, &QTimer::timeout, this, &OutlinePanel::search);
        connect(filter_, &QLineEdit::textChanged, this, [this] { pause_.start(); });
        connect(&workspace_.tabs, &Tabs::currentChanged, filter_, &QLineEdit::clear);
        connect(&workspace_.tabs, &Tabs::currentChanged, this, [this] { workspace_.jobs.cancel(search_); });
        connect(&workspace_.tabs, &Tabs::historyChanged, this, [this] {
            if (!filter_->text().isEmpty()) {
                pause_.start();
            }
        });
        workspace_.connectAll(std::tuple{&RunControl::playStepped, &RunControl::playChanged}, this,
                              [this] { setEnabled(!workspace_.runs.isPlayingElsewhere()); });
        connect(
            &shell.panels, &PanelRequests::searchWanted, this,
            [this] {
                filter_->setFocus();
                filter_->selectAll();
            },
            Qt::QueuedConnection);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) {
            return false;
        }
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            if (key == Qt::Key_Escape) {
                filter_->clear();
            }
            selectsMatches_ = key != Qt::Key_Escape;
            search();
            returnFocusToCanvas(*this);
        }
        return true;
    }

private:
    void search() {
        pause_.stop();
        workspace_.jobs.cancel(search_);
        const QString text = filter_->text().trimmed();
        if (text.isEmpty()) {
            selectsMatches_ = false;
            view_->emptyText.clear();
            view_->setFilter(std::nullopt);
            return;
        }
        if (isXPath(text) && text != searched_) {
            view_->emptyText = "Searching…";
            view_->setFilter(IdSet());
        }
        searched_ = text;
        const auto find = [world = workspace_.world(), text,
                           program = QCoreApplication::applicationDirPath() + "/orbsmith"] {
            return findElements(world, text, program);
        };
        search_ = workspace_.jobs.start(JobQueue::Lane::Background, *this, find,
                                        [this](const Result<IdSet>& matches) { showMatches(matches); });
        if (!isXPath(text)) {
            workspace_.jobs.waitBriefly(search_);
        }
    }

    void showMatches(const Result<IdSet>& matches) {
        view_->emptyText =
            matches ? "No Element matches. Esc clears the filter." : toQString(matches.error());
        view_->setFilter(matches.value_or(IdSet()));
        if (std::exchange(selectsMatches_, false)) {
            view_->selectMatches();
        }
    }

    Workspace& workspace_;
    QLineEdit* filter_ = new QLineEdit;
    OutlineView* view_;
    JobQueue::Ticket search_ = JobQueue::Ticket::None;
    QTimer pause_;
    QString searched_;
    bool selectsMatches_ = false;
};

} // namespace

QWidget* makeOutlinePanel(const Shell& shell) {
    return new OutlinePanel(shell);
}

} // namespace orb
