#include "editor/ui/dialogs/welcome.h"

#include "editor/ui/bars/banner.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/dialogs/project_card.h"
#include "editor/ui/dialogs/project_templates.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/text.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace orb {

namespace {

constexpr QSize pictureSize(144, 81);
constexpr int columns = 4;
constexpr int mostRecent = 3;

class Welcome : public QScrollArea {
public:
    explicit Welcome(const Shell& shell) : QScrollArea(&shell.canvas), shell_(shell) {
        setObjectName("welcome");
        setAccessibleName("Welcome");
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_NoMousePropagation);
        setAttribute(Qt::WA_DeleteOnClose);
        setCursor(Qt::ArrowCursor);
        column_->setContentsMargins(18, 14, 18, 16);
        column_->setSizeConstraint(QLayout::SetFixedSize);
        addHeading();
        addRecent();
        addTemplates();
        addSamples();
        addStarts();
        setWidget(card_);
        card_->setAutoFillBackground(false); // A filled background would square the corners.
        viewport()->setAutoFillBackground(false);

        shell.canvas.installEventFilter(this);
        shell.workspace.connectAll(std::tuple{&Tabs::currentChanged, &Tabs::selectionChanged,
                                              &Tabs::historyChanged, &Workspace::optionsChanged,
                                              &RunControl::playChanged},
                                   this, &QWidget::close);
        for (const CommandSet::Entry& entry : shell.commands.entries()) {
            connect(entry.action, &QAction::triggered, this, &QWidget::close);
        }
    }

protected:
    /// Filters the events of both the canvas and the card.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            place();
        } else if (event->type() == QEvent::MouseButtonPress && watched == &shell_.canvas) {
            close();
        }
        return QScrollArea::eventFilter(watched, event);
    }

private:
    /// Centres the card on the canvas, above any Banner. The card scrolls if there is too little room.
    void place() {
        constexpr QMargins gap(8, 8, 8, 8);
        const QRect room = Banner::roomAbove(shell_.canvas) - gap;
        QSize wanted = card_->size() + 2 * QSize(frameWidth(), frameWidth());
        if (wanted.height() > room.height()) {
            wanted.rwidth() += verticalScrollBar()->sizeHint().width();
        }
        resize(wanted.boundedTo(room.size()));
        move(room.center() - rect().center());
    }

    /// The card is gone before `run` can open a dialog.
    template <class Button>
    Button* button(const QString& text, const std::function<void()>& run) {
        auto* made = new Button;
        made->setText(withoutMnemonics(text));
        made->setAccessibleName(text);
        made->setFocusPolicy(Qt::NoFocus);
        connect(made, &Button::clicked, this, &QWidget::close);
        connect(made, &Button::clicked, this, run);
        return made;
    }

    void addHeading() {
        auto* dismiss = button<QToolButton>("Dismiss", [] {});
        dismiss->setIcon(icon("close"));
        dismiss->setToolTip("Help > Welcome brings this back");
        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel("Welcome to Orbsmith", "headline"), 1);
        row->addWidget(dismiss);
        column_->addLayout(row);
    }

    void addStarts() {
        auto* row = new QHBoxLayout;
        for (const char* id : {"tutorial", "manual", "new", "open", "import"}) {
            QAction* action = shell_.commands.action(id);
            auto* start = button<QPushButton>(action->text(), [action] { action->trigger(); });
            start->setToolTip(action->toolTip());
            row->addWidget(start);
        }
        column_->addSpacing(4);
        column_->addLayout(row);
    }

    QGridLayout* addGrid(const QString& title) {
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        column_->addSpacing(2);
        column_->addWidget(plainLabel(title, "title"));
        column_->addLayout(grid);
        return grid;
    }

    void addCard(QGridLayout& grid, QToolButton* card, const fs::path& pictured) {
        showPictureOn(*card, shell_.canvas, pictured, pictureSize);
        grid.addWidget(card, grid.count() / columns, grid.count() % columns);
    }

    void addTemplates() {
        QGridLayout* grid = addGrid("Start a game of your own");
        for (const ProjectTemplate& offered : projectTemplates) {
            auto* card =
                button<QToolButton>(QString("New ") + offered.title,
                                    [&files = shell_.files, &offered] { files.newProject(offered.folder); });
            card->setText(offered.title);
            card->setToolTip(offered.help);
            addCard(*grid, card, builtInFolder() / "templates" / offered.folder);
        }
    }

    void addSamples() {
        QGridLayout* grid = addGrid("Or look at a sample");
        for (const fs::path& sample : FileFlow::samples()) {
            addCard(*grid,
                    button<QToolButton>(FileFlow::titleOf(sample),
                                        [&files = shell_.files, sample] { files.openSample(sample); }),
                    sample);
        }
    }

    void addRecent() {
        QStringList recent = shell_.files.recentFiles();
        recent.removeIf([](const QString& file) { return !isFile(toPath(file)); });
        if (!recent.empty()) {
            column_->addWidget(plainLabel("Recent", "title"));
        }
        for (const QString& file : recent.mid(0, mostRecent)) {
            auto* line = button<QPushButton>(
                fontMetrics().elidedText(file, Qt::ElideLeft, columns * pictureSize.width()),
                [&files = shell_.files, file] { files.open({toPath(file)}); });
            line->setObjectName("field");
            line->setToolTip(plainTip(file));
            column_->addWidget(line);
        }
    }

    const Shell& shell_;
    QWidget* card_ = new QWidget;
    QVBoxLayout* column_ = new QVBoxLayout(card_);
};

} // namespace

void showWelcome(const Shell& shell) {
    if (auto* shown = shell.canvas.findChild<QWidget*>("welcome")) {
        shown->close();
    }
    // What the card hides must not be deleted or moved by a key.
    shell.workspace.document().select(Selection());
    (new Welcome(shell))->show();
}

} // namespace orb
