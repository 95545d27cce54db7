#include "editor/ui/bars/bars.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/file_kinds.h"

#include <QHBoxLayout>
#include <QMainWindow>
#include <QMouseEvent>
#include <QTabBar>
#include <QToolButton>

namespace orb {

namespace {

QString captionOf(const OpenWorld& world) {
    return toQString(world.title()) + (world.document.isModified() ? " •" : "");
}

/// A world's suffix says nothing here, and a long name keeps its end, which tells a series apart.
QString tabTextOf(const OpenWorld& world, const QFontMetrics& metrics) {
    constexpr int widest = 190;
    QString name = toQString(world.title());
    name.chop(world.title().ends_with(worldSuffix) ? std::ssize(worldSuffix) : name.endsWith(".xml") ? 4 : 0);
    return (world.document.isModified() ? "• " : "") +
           withoutMnemonics(metrics.elidedText(name, Qt::ElideMiddle, widest));
}

/// Lists every tab, for when they do not all fit.
QToolButton* makeTabList(const Shell& shell) {
    auto* action = new QAction(icon("down"), "Go to a Tab");
    QToolButton* button = buttonFor(action);
    action->setParent(button);
    QMenu& menu = addMenuTo(*button);
    Tabs& tabs = shell.workspace.tabs;
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, &tabs] {
        menu.clear();
        for (std::size_t i = 0; i < tabs.all().size(); ++i) {
            QAction* line = menu.addAction(withoutMnemonics(captionOf(*tabs.all()[i])), [&tabs, i] {
                tabs.setCurrent(std::min(i, tabs.all().size() - 1));
            });
            line->setCheckable(true);
            line->setChecked(i == tabs.currentIndex());
        }
    });
    const auto follow = [button, &tabs] { button->setVisible(tabs.all().size() > 3); };
    shell.workspace.connectAll(std::tuple{&Tabs::currentChanged, &Tabs::titlesChanged}, button, follow);
    button->hide();
    return button;
}

class TabBar : public QTabBar {
public:
    explicit TabBar(const Shell& shell) : shell_(shell) {
        setObjectName("tabs");
        setDrawBase(false);
        setExpanding(false);
        setTabsClosable(true);
        setMovable(true);
        setElideMode(Qt::ElideNone);
        setUsesScrollButtons(true);
        setFocusPolicy(Qt::NoFocus);
        Workspace& workspace = shell.workspace;
        connect(&workspace.tabs, &Tabs::currentChanged, this, &TabBar::refresh);
        connect(&workspace.tabs, &Tabs::titlesChanged, this, &TabBar::refresh);
        connect(this, &QTabBar::tabBarClicked, this, [this](int index) {
            shell_.canvas.setFocus();
            if (index >= 0) {
                shell_.workspace.tabs.setCurrent(static_cast<std::size_t>(index));
            }
        });
        connect(this, &QTabBar::tabMoved, this, [&](int from, int to) {
            workspace.tabs.move(static_cast<std::size_t>(from), static_cast<std::size_t>(to));
        });
        connect(this, &QTabBar::tabCloseRequested, this, &TabBar::closeTab, Qt::QueuedConnection);
        refresh();
    }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        QTabBar::mouseReleaseEvent(event);
        if (event->button() == Qt::MiddleButton) {
            closeTab(tabAt(event->pos()));
        }
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void closeTab(int index) {
        shell_.canvas.setFocus();
        if (index >= 0 && index < count()) {
            shell_.files.close(static_cast<std::size_t>(index));
        }
    }

    void refresh() {
        const auto& worlds = shell_.workspace.tabs.all();
        while (count() > std::ssize(worlds)) {
            removeTab(count() - 1);
        }
        while (count() < std::ssize(worlds)) {
            addTab({});
        }
        for (int i = 0; i < count(); ++i) {
            const OpenWorld& world = *worlds[static_cast<std::size_t>(i)];
            setTabText(i, tabTextOf(world, fontMetrics()));
            setTabToolTip(
                i, plainTip(world.file().empty() ? "Not saved yet" : toQString(world.file().string())));
        }
        setCurrentIndex(static_cast<int>(shell_.workspace.tabs.currentIndex()));
        // Qt takes a lone "[*]" for its own mark of modification.
        shell_.window.setWindowTitle(captionOf(shell_.workspace.current()).replace("[*]", "[*][*]") +
                                     " - Orbsmith");
    }

    const Shell& shell_;
};

} // namespace

QWidget* makeTabRow(const Shell& shell) {
    auto* row = new QWidget;
    row->setObjectName("tabRow");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(4);
    layout->addWidget(new TabBar(shell));
    layout->addWidget(makeTabList(shell));
    layout->addWidget(buttonFor(shell.commands.action("new")));
    layout->addStretch();
    layout->addWidget(buttonFor(shell.commands.action("samples"), Qt::ToolButtonTextOnly));
    return row;
}

} // namespace orb
