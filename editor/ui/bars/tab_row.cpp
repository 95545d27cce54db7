#include "editor/ui/bars/bars.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"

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

class TabBar : public QTabBar {
public:
    explicit TabBar(const Shell& shell) : shell_(shell) {
        setObjectName("tabs");
        setDrawBase(false);
        setExpanding(false);
        setTabsClosable(true);
        setMovable(true);
        setElideMode(Qt::ElideRight);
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
            // The mark leads, since a narrow tab loses the end of its text.
            setTabText(i, (world.document.isModified() ? "• " : "") +
                              withoutMnemonics(toQString(world.title())));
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
    layout->addWidget(buttonFor(shell.commands.action("new")));
    layout->addStretch();
    layout->addWidget(buttonFor(shell.commands.action("samples"), Qt::ToolButtonTextOnly));
    return row;
}

} // namespace orb
