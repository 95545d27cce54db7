#include "editor/ui/main_window.h"

#include "editor/core/tools/tool_table.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/late_repeats.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/file_drop.h"
#include "editor/ui/files/preferences.h"
#include "editor/ui/help/help_topic.h"
#include "editor/ui/menus/menus.h"
#include "editor/ui/panels/docks.h"
#include "editor/ui/shell/input_buffer.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QCloseEvent>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

namespace orb {

MainWindow::MainWindow(Workspace& workspace, QSettings& settings, const fs::path& recoveryFolder)
    : files_(workspace, *this, panels_, settings),
      shell_{workspace, *this, *new Canvas(workspace), files_, commands_, panels_, settings},
      recovery_(workspace, recoveryFolder) {
    setWindowIcon(QIcon(drawingNamed("icons/orbsmith")));
    setContextMenuPolicy(Qt::NoContextMenu);
    workspace.changeOptions([&](Options& options) { loadOptions(settings, options); });
    connect(&workspace, &Workspace::optionsChanged, this,
            [&] { saveOptions(settings, workspace.options()); });

    Canvas& canvas = shell_.canvas;
    commands_.build(shell_, menuTables);
    setHelpSource(canvas, [&workspace] {
        return HelpTopic{
            workspace.isPlaying()
                ? "manual.md#playing"
                : toQString(std::ranges::find(toolTable, workspace.options().tool, &ToolInfo::name)->page)};
    });
    dropLateRepeats(*this);
    new InputBuffer(workspace.jobs, *new BusyCard(*this, workspace.jobs));
    connect(&canvas, &Canvas::menuWanted, this, [this](QPoint globalPlace) {
        connect(&commands_.showContextMenu(globalPlace), &QObject::destroyed, &shell_.canvas,
                &Canvas::forgetMenuPoint);
    });
    connect(&canvas, &Canvas::robotRunShown, this, [this] { panels_.showPanel("Timeline"); });
    connect(&canvas, &Canvas::textEditWanted, this, [this] { panels_.focusRow("Sprite/Text/Text"); });
    connect(&workspace.log, &ConsoleLog::scriptFailed, &panels_, [this] { panels_.showPanel("Console"); });
    connect(&workspace.problems, &ProblemList::needALook, &panels_,
            [this] { panels_.showPanel("Problems"); });
    takeDroppedFiles(shell_);
    workspace.files.reviewImport = [this](ImportDraft draft) {
        return reviewImport(shell_, std::move(draft));
    };
    addExportBar(workspace, canvas);
    addLiveChangesBar(workspace, canvas);
    addDiskBar(shell_);
    addRecoveryBar(shell_, recovery_);
    addToolBar(Qt::TopToolBarArea, makeOptionsBar(shell_));
    addToolBar(Qt::LeftToolBarArea, makeToolRail(shell_));
    setStatusBar(makeStatusBar(shell_));
    docks_ = new Docks(shell_);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTabRow(shell_));
    column->addWidget(&canvas, 1);
    column->addWidget(docks_);
    centre->setFocusProxy(&canvas);
    setCentralWidget(centre);
    restoreLayout();
    canvas.setFocus();
}

MainWindow::~MainWindow() {
    // Child widgets are destroyed after the members that they use, so they must not deliver text or signals
    // then.
    shell_.canvas.setFocus();
    shell_.workspace.files.reviewImport = nullptr;
    for (QObject* child : findChildren<QObject*>()) {
        shell_.workspace.disconnectAll(child);
        child->disconnect(docks_);
    }
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        shell_.workspace.files.reloadAssets();
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    shell_.canvas.setFocus();
    if (!mayClose_) {
        const Pending<bool> answer = files_.prepareToQuit();
        mayClose_ = answer.isReady() && answer.value();
        if (!answer.isReady()) {
            answer.then(*this, [this](bool mayQuit) {
                if (mayQuit) {
                    mayClose_ = true;
                    close();
                }
            });
        }
    }
    event->setAccepted(std::exchange(mayClose_, false));
    if (event->isAccepted()) {
        recovery_.retire();
        shell_.settings.setValue("window/geometry", saveGeometry());
        shell_.settings.setValue("window/layout", saveState());
    }
}

void MainWindow::restoreLayout() {
    if (!restoreGeometry(shell_.settings.value("window/geometry").toByteArray())) {
        const QSize roomy(1600, 900);
        const QSize frame(64, 64);
        const QSize fitting = (screen()->availableSize() - frame).boundedTo(roomy);
        resize(fitting);
        if (fitting != roomy) {
            setWindowState(Qt::WindowMaximized);
        }
    }
    docks_->reset();
    restoreState(shell_.settings.value("window/layout").toByteArray());
}

} // namespace orb
