#include "editor/ui/panels/docks.h"

#include "editor/ui/help/help_topic.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QApplication>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QToolButton>

namespace orb {

namespace {

constexpr int leftWidth = 246;
constexpr int wideLeftWidth = 300;
constexpr int lowestUsefulHeight = 140;

/// A tab that gives up the room beside its title in a narrow window.
class StripTab : public QToolButton {
public:
    QSize sizeHint() const override { return withMargin(18); }

    QSize minimumSizeHint() const override { return withMargin(3); }

private:
    QSize withMargin(int margin) const {
        return {fontMetrics().horizontalAdvance(text()) + 2 * margin, QToolButton::sizeHint().height()};
    }
};

QWidget* titleFor(QDockWidget* dock, const QList<QAction*>& actions) {
    auto* title = new QWidget;
    title->setObjectName("dockTitle");
    auto* layout = new QHBoxLayout(title);
    layout->setContentsMargins(12, 4, 6, 4);
    layout->setSpacing(0);
    QLabel* label = plainLabel(dock->windowTitle(), "title");
    label->setMinimumHeight(24);
    layout->addWidget(label, 1);
    for (QAction* action : actions) {
        layout->addWidget(buttonFor(action));
    }
    auto* redock = new QAction(icon("close"), "Put it back in the window", title);
    QObject::connect(redock, &QAction::triggered, dock, [dock] { dock->setFloating(false); });
    QToolButton* button = buttonFor(redock);
    button->setObjectName("redock");
    layout->addWidget(button);
    return title;
}

QWidget* framed(QWidget* content) {
    auto* frame = new QWidget;
    frame->setObjectName("panel");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins({});
    layout->addWidget(content);
    frame->setFocusProxy(content);
    return frame;
}

/// Hides a dock. Releases the focus first, or Qt would pass it to some field and select the field's text.
void fold(QDockWidget* dock) {
    if (dock->isAncestorOf(QApplication::focusWidget())) {
        returnFocusToCanvas(*dock);
    }
    dock->hide();
}

} // namespace

Docks::Docks(const Shell& shell) : window_(shell.window) {
    setObjectName("strip");
    setAttribute(Qt::WA_StyledBackground);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 2, 0);
    layout->setSpacing(0);
    window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window_.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const Panel& panel : panels) {
        auto* dock = new QDockWidget(panel.title, &window_);
        dock->setObjectName(panel.title);
        setHelpTopic(*dock, {panel.page});
        dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea | Qt::BottomDockWidgetArea);
        QWidget* content = panel.make(shell);
        dock->setWidget(framed(content));
        if (panel.startsClosed) {
            auto* close = new QAction(icon("close"), "Close the " + dock->windowTitle(), content);
            connect(close, &QAction::triggered, this, [this, dock] {
                fold(dock);
                arrangeLeft();
            });
            content->addAction(close);
        }
        dock->setTitleBarWidget(titleFor(dock, content->actions()));
        docks_.push_back(dock);
        connect(dock, &QDockWidget::topLevelChanged, this, [this, dock] { updateTitle(dock); });
        connect(dock, &QDockWidget::dockLocationChanged, this, [this, dock] { updateTitle(dock); });
        if (panel.area == Qt::BottomDockWidgetArea) {
            addTab(dock);
        }
    }
    connect(&shell.panels, &PanelRequests::firstLayoutWanted, this, &Docks::reset);
    connect(&shell.panels, &PanelRequests::panelWanted, this, [this](const QString& title) {
        const auto dock = std::ranges::find(docks_, title, &QWidget::windowTitle);
        ORB_EXPECT(dock != docks_.end());
        unfold(*dock);
    });
    layout->addStretch();
    auto* undock = new QAction(icon("undock"), "Float the open panel, to dock it elsewhere", this);
    QToolButton* button = buttonFor(undock);
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // The tabs must not shift when it appears.
    button->setSizePolicy(policy);
    layout->addWidget(button);
    const auto open = [this] {
        return std::ranges::find_if(
            docks_, [this](QDockWidget* dock) { return !dock->isHidden() && isInStrip(dock); });
    };
    connect(undock, &QAction::triggered, this, [this, open] {
        if (const auto dock = open(); dock != docks_.end()) {
            (*dock)->setFloating(true);
            (*dock)->setGeometry(QRect(window_.geometry().center() - QPoint(280, 160), QSize(560, 320)));
        }
    });
    for (QDockWidget* dock : docks_) {
        connect(dock, &QDockWidget::visibilityChanged, this,
                [=, this] { button->setVisible(open() != docks_.end()); });
    }
    button->hide();
}

void Docks::reset() {
    for (std::size_t i = 0; i < panels.size(); ++i) {
        docks_[i]->setFloating(false);
        window_.addDockWidget(panels[i].area, docks_[i]);
        docks_[i]->setVisible(panels[i].area != Qt::BottomDockWidgetArea && !panels[i].startsClosed);
    }
    for (QDockWidget* dock : docks_) {
        if (panelOf(dock).area == Qt::RightDockWidgetArea) {
            window_.resizeDocks({dock}, {std::min(panelOf(dock).extent, window_.width() / 5)},
                                Qt::Horizontal);
        }
    }
    arrangeLeft();
}

void Docks::arrangeLeft() {
    QList<QDockWidget*> left;
    QList<int> heights;
    int width = std::min(leftWidth, window_.width() / 6);
    for (QDockWidget* dock : docks_) {
        if (!dock->isHidden() && !dock->isFloating() &&
            window_.dockWidgetArea(dock) == Qt::LeftDockWidgetArea) {
            left << dock;
            heights << panelOf(dock).extent;
            width = panelOf(dock).startsClosed ? wideLeftWidth : width;
        }
    }
    if (!left.empty()) {
        window_.resizeDocks(left, heights, Qt::Vertical);
        window_.resizeDocks({left.front()}, {width}, Qt::Horizontal);
    }
}

const Panel& Docks::panelOf(QDockWidget* dock) const {
    return panels[static_cast<std::size_t>(std::ranges::find(docks_, dock) - docks_.begin())];
}

void Docks::addTab(QDockWidget* dock) {
    auto* tab = new StripTab;
    tab->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    tab->setText(dock->windowTitle());
    setHelpTopic(*tab, {panelOf(dock).page});
    tab->setCheckable(true);
    tab->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(tab);
    connect(tab, &QToolButton::clicked, this, [this, dock](bool isOn) {
        isOn ? unfold(dock) : fold(dock);
        if (QWidget* content = dock->widget()->focusProxy(); isOn && content->focusProxy() != nullptr) {
            content->setFocus();
        }
    });
    connect(dock->toggleViewAction(), &QAction::toggled, tab, &QToolButton::setChecked);
}

bool Docks::isInStrip(QDockWidget* dock) const {
    return panelOf(dock).area == Qt::BottomDockWidgetArea && !dock->isFloating() &&
           window_.dockWidgetArea(dock) == Qt::BottomDockWidgetArea;
}

void Docks::unfold(QDockWidget* dock) {
    if (dock->isHidden() && isInStrip(dock)) {
        int height = std::min(panelOf(dock).extent, window_.height() * 3 / 10);
        for (QDockWidget* other : docks_) {
            if (other->isVisible() && isInStrip(other)) {
                // Keep the height, so that the tabs stay under the pointer, unless it is too low to be of
                // use.
                height = other->height() < lowestUsefulHeight ? height : other->height();
                fold(other);
            }
        }
        dock->show();
        window_.resizeDocks({dock}, {height}, Qt::Vertical);
    } else if (dock->isHidden() && panelOf(dock).startsClosed) {
        dock->show();
        arrangeLeft();
    }
    dock->show();
    dock->raise();
}

/// Under the strip, a dock's tab is its title.
void Docks::updateTitle(QDockWidget* dock) {
    const bool isBare = isInStrip(dock);
    QWidget* title = dock->titleBarWidget();
    title->layout()->setContentsMargins(isBare ? QMargins() : QMargins(12, 4, 6, 4));
    for (QWidget* part : title->findChildren<QWidget*>()) {
        part->setVisible(part->objectName() == "redock" ? dock->isFloating() : !isBare);
    }
    dock->setStyleSheet(dock->isFloating() ? "QDockWidget { border: 1px solid gray; }" : "");
}

} // namespace orb
